javac -d classes Mains.java
for class in Both Hidden Base Derived Greeting Closed Failing 'Failing$Inner' Valued; do
  dextab run -cp classes "$class" 2>&1
  echo "status $?"
done

# Which class is meant, if none is named.
rm -r classes; mkdir classes
echo 'abstract class Base { void main() { IO.println(getClass()); } } class Child extends Base {}' > Family.java
echo 'class Helper { void main() {} }' > Helper.java
echo 'class Classic { public static void main(String[] args) { IO.println("classic"); } }' > Classic.java
echo 'void main() { IO.println("compact"); }' > Compact.java
dextab run Family.java
dextab run Helper.java Classic.java
dextab run Helper.java Compact.java
dextab run Classic.java Compact.java 2>&1
echo "status $?"
