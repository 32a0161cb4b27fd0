dextab run --platform android Main.java
data=$(mktemp -d)
sealed=$(dextab call Main.java --data "$data" --method Main.seal)
dextab call Main.java --data "$data" --method Main.open -- "$sealed"
dextab call Main.java --method Main.open -- "$sealed"
rm -r "$data"
