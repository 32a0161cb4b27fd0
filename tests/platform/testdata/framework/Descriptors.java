import static android.os.MessageQueue.OnFileDescriptorEventListener.EVENT_ERROR;
import static android.os.MessageQueue.OnFileDescriptorEventListener.EVENT_INPUT;
import static android.os.MessageQueue.OnFileDescriptorEventListener.EVENT_OUTPUT;

import android.os.Debug;
import android.os.HandlerThread;
import android.os.Looper;
import android.os.MemoryFile;
import android.os.MessageQueue;
import android.os.ParcelFileDescriptor;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

class Descriptors {

    //=> [read 7, hung up]
    static Object listenerHearsOfInputAndOfTheEnd() throws Exception {
        HandlerThread thread = new HandlerThread("reader");
        thread.start();
        ParcelFileDescriptor[] pipe = ParcelFileDescriptor.createPipe();
        BlockingQueue<String> log = new LinkedBlockingQueue<>();
        thread
            .getLooper()
            .getQueue()
            .addOnFileDescriptorEventListener(pipe[0].getFileDescriptor(), EVENT_INPUT, (file, events) -> {
                try {
                    log.add(events == EVENT_ERROR ? "hung up" : "read " + new FileInputStream(file).read());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                return events == EVENT_ERROR ? 0 : EVENT_INPUT;
            });
        new FileOutputStream(pipe[1].getFileDescriptor()).write(7);
        String first = log.take();
        pipe[1].close();
        String second = log.take();
        thread.quit();
        return List.of(first, second);
    }

    private static int heard;

    //=> 0
    static Object listenOnTheMainThread() throws Exception {
        ParcelFileDescriptor[] pipe = ParcelFileDescriptor.createPipe();
        Looper.myQueue().addOnFileDescriptorEventListener(pipe[0].getFileDescriptor(), EVENT_INPUT, (file, events) -> {
            heard = events;
            return 0;
        });
        pipe[1].close();
        return heard;
    }

    //=> true
    static Object sessionHasCalledThatListener() {
        return heard == EVENT_ERROR;
    }

    //=> 65536
    static Object listenerWritesUntilThePipeIsFull() throws Exception {
        HandlerThread thread = new HandlerThread("writer");
        thread.start();
        MessageQueue queue = thread.getLooper().getQueue();
        ParcelFileDescriptor[] pipe = ParcelFileDescriptor.createPipe();
        queue.addOnFileDescriptorEventListener(pipe[1].getFileDescriptor(), EVENT_OUTPUT, (file, events) -> {
            try {
                new FileOutputStream(file).write(new byte[4096]);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return EVENT_OUTPUT;
        });
        FileInputStream reader = new FileInputStream(pipe[0].getFileDescriptor());
        while (reader.available() < 65536) Thread.sleep(1);
        thread.quit();
        thread.join();
        return reader.available();
    }

    //=> !IOException
    static Object directoryOpensButCannotBeRead() throws Exception {
        ParcelFileDescriptor directory;
        try {
            directory = ParcelFileDescriptor.open(new File("/"), ParcelFileDescriptor.MODE_READ_ONLY);
        } catch (IOException e) {
            return "not opened";
        }
        return new FileInputStream(directory.getFileDescriptor()).read();
    }

    //=> [0, 200, 3, -1]
    static Object memoryFile() throws Exception {
        MemoryFile file = new MemoryFile("name", 3);
        file.writeBytes(new byte[] { 1, (byte) 200, 3 }, 1, 1, 2);
        var in = file.getInputStream();
        return List.of(in.read(), in.read(), in.read(), in.read());
    }

    //=> 0
    static Object allocationsAreNotCounted() {
        Debug.resetAllCounts();
        return Debug.getThreadAllocCount();
    }
}
