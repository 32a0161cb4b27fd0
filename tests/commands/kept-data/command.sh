count() { dextab run --platform android --data "$1" Counter.java -- "$2" 2>&1; }

count kept 2
mkfifo said
dextab run --platform android --data kept Counter.java -- hang >said &
head -1 said
count kept 0
kill -KILL $!
wait
count kept 0

echo "A folder from version 1 of the format:"
base64 -d version-1.tar.gz.txt | tar xz
count version-1 1
echo "dextab data 2" >version-1/dextab-data
count version-1 0
