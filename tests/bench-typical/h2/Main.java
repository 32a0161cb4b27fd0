import java.sql.*;
import java.util.Properties;

public class Main {

    static long round() throws SQLException {
        try (Connection connection = new org.h2.Driver().connect("jdbc:h2:mem:", new Properties())) {
            Statement statement = connection.createStatement();
            statement.execute("create table t(id int primary key, g int, name varchar(20)); create index by_g on t(g)");
            PreparedStatement insert = connection.prepareStatement("insert into t values(?, ?, ?)");
            for (int i = 0; i < 10_000; i++) {
                insert.setInt(1, i);
                insert.setInt(2, (i * 31) % 500);
                insert.setString(3, "n" + i * 7);
                insert.execute();
            }
            long hash = 0;
            for (int i = 0; i < 10; i++) {
                ResultSet rows = statement.executeQuery(
                    "select a.g, max(b.name) from t a join t b on b.id = a.g where a.id > " +
                        i +
                        " group by a.g order by 2"
                );
                while (rows.next()) hash = hash * 31 + rows.getInt(1) + rows.getString(2).length();
            }
            return hash;
        }
    }

    public static void main(String[] args) throws Throwable {
        Rounds.run(args, Main::round);
    }
}
