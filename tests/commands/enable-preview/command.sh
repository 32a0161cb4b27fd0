dextab run --enable-preview Main.java
dextab run Main.java 2>&1 | grep -E 'error|--enable-preview'
dextab dex --enable-preview -o main.dex Main.java && dextab run --enable-preview main.dex | head -1
