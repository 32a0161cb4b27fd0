out=$(mktemp -d)
dextab dex -o "$out/plugin.dex" Plugin.smali
dextab run --platform android --mount "$out:/plugins:ro" Main.java
rm -r "$out"
