<manifest package="example" />
