dextab run --platform android --mount .:ro Main.java
