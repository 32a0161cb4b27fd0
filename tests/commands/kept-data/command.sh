dextab dex -o app.dex Counter.java
count() { dextab run --platform android --tier interp --data "$1" app.dex -- "$2"; }

count kept 2
mkfifo said
dextab run --platform android --tier interp --data kept app.dex -- hang >said &
head -1 said
count kept 0 2>&1
kill -KILL $!
wait
count kept 0

echo "What a call has applied:"
dextab dex -o visits.dex Visits.java
for _ in 1 2; do dextab call --data kept visits.dex --method Visits.visit; done

echo "A folder from version 1 of the format:"
base64 -d version-1.tar.gz.txt | tar xz
count version-1 1
echo "dextab data 2" >version-1/dextab-data
count version-1 0 2>&1
echo "status $?"
