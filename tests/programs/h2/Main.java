import java.sql.*;

public class Main {

    public static void main(String[] args) throws Exception {
        try (
            Connection connection = DriverManager.getConnection("jdbc:h2:mem:test");
            Statement statement = connection.createStatement()
        ) {
            statement.execute("create table item(id int primary key, kind varchar, price decimal(8, 2), sold date)");
            statement.execute(
                "insert into item select x, 'kind ' || mod(x, 3), x * 1.25, dateadd(day, x, date '2020-02-01') " +
                    "from system_range(1, 500)"
            );
            connection.setAutoCommit(false);
            statement.execute("delete from item where id > 100");
            connection.rollback();
            ResultSet rows = statement.executeQuery(
                "select a.kind, count(*), sum(b.price), max(a.sold) from item a " +
                    "join item b on b.id = a.id + 1 group by a.kind order by 3 desc"
            );
            while (rows.next()) {
                System.out.println(
                    rows.getString(1) + " " + rows.getInt(2) + " " + rows.getBigDecimal(3) + " " + rows.getDate(4)
                );
            }
            try {
                statement.execute("insert into item(id) values (1)");
            } catch (SQLException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
