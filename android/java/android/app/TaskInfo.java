package android.app;

import android.content.ComponentName;
import android.content.Intent;

public class TaskInfo {

    public int taskId;
    public boolean isRunning;
    public int numActivities;
    public Intent baseIntent;
    public ComponentName baseActivity;
    public ComponentName topActivity;
    public ComponentName origActivity;

    TaskInfo() {}
}
