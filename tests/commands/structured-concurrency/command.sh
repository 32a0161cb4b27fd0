dextab run --enable-preview Main.java
