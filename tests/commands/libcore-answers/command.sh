dextab run --platform android Main.java
for level in 25 28 33 34; do dextab call Main.java -Ddextab.targetSdk=$level --method Main.byTarget; done
dextab call --platform jvm Main.java --method Main.byTarget
