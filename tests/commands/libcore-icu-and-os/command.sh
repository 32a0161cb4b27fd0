dextab run --platform android Main.java
