import module java.sql;

record Pet(String name, int age) {}

enum Mood {
    CALM,
    WILD
}

int greetings;

final List<Pet> pets = new ArrayList<>();

String greet(String name) {
    greetings++;
    return "Hello, " + name + "!";
}

void main() {
    IO.println(greet(IO.readln("Name? ")));
    for (String line = IO.readln(); line != null; line = IO.readln()) {
        pets.add(new Pet(line.split(" ")[0], Integer.parseInt(line.split(" ")[1])));
    }
    IO.print(pets.stream().collect(Collectors.toMap(Pet::name, _ -> Mood.WILD, (a, _) -> a, TreeMap::new)));
    IO.println();
    for (var _ : pets) {
        greet("");
    }
    try {
        Integer.parseInt("x");
    } catch (NumberFormatException _) {
        IO.println(greetings + " greetings, " + JDBCType.VARCHAR + ", " + LocalTime.NOON);
    }
    IO.println(getClass() + " " + getClass().accessFlags() + " " + Pet.class.getName() + " " + Pet.class.accessFlags());
    IO.println(Arrays.toString(new Throwable().getStackTrace()));
    IO.println(Runtime.version().feature() + " " + Thread.currentThread());
}
