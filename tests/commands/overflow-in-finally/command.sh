dextab run --heap 32m --fuel 1000000 Main.java; echo "status $?"
