dextab call Greeter.java --method Greeter.greet -- [] 2>&1
