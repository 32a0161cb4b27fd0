import static java.lang.foreign.MemoryLayout.PathElement.*;
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.VarHandle;
import java.nio.*;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

// The part of java.lang.foreign that needs no native code.
public class Main {

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e.getClass().getName());
        }
    }

    static void layouts(Arena arena) {
        StructLayout point = MemoryLayout.structLayout(
            JAVA_INT.withName("x"),
            MemoryLayout.paddingLayout(4),
            JAVA_DOUBLE.withName("y")
        );
        SequenceLayout points = MemoryLayout.sequenceLayout(500, point);
        VarHandle x = points.varHandle(sequenceElement(), groupElement("x"));
        VarHandle y = points.varHandle(sequenceElement(), groupElement("y"));
        MemorySegment segment = arena.allocate(points);
        for (long i = 0; i < points.elementCount(); i++) {
            x.set(segment, 0L, i, (int) i);
            y.set(segment, 0L, i, i / 4.0);
        }
        System.out.println(
            points +
                " " +
                segment
                    .elements(point)
                    .mapToDouble(p -> p.get(JAVA_INT, 0) * p.get(JAVA_DOUBLE, 8))
                    .sum()
        );
        System.out.println(
            x.compareAndSet(segment, 0L, 3L, 3, 30) +
                " " +
                x.getAndAdd(segment, 0L, 3L, 1) +
                " " +
                x.getVolatile(segment, 0L, 3L)
        );
        attempt(() -> x.get(segment, 0L, 500L));
        attempt(() -> segment.get(JAVA_LONG, 1));
        attempt(() -> segment.asSlice(16, 4).get(JAVA_INT, 4));
        attempt(() -> segment.asReadOnly().fill((byte) 1));
        System.out.println(
            (arena.allocate(10, 4096).address() % 4096) + " " + arena.allocate(JAVA_LONG).get(JAVA_LONG, 0)
        );
    }

    static void bulk(Arena arena) {
        MemorySegment numbers = arena.allocateFrom(JAVA_INT, 1, 2, 3, 4);
        int[] swapped = new int[4];
        MemorySegment.copy(numbers, JAVA_INT.withOrder(ByteOrder.BIG_ENDIAN), 0, swapped, 0, 4);
        System.out.println(Arrays.toString(swapped) + " " + Arrays.toString(numbers.toArray(JAVA_LONG)));
        MemorySegment large = arena.allocate(1000).fill((byte) 7);
        MemorySegment onHeap = MemorySegment.ofArray(new long[125]).copyFrom(large);
        System.out.println(large.mismatch(onHeap));
        onHeap.set(JAVA_SHORT_UNALIGNED, 901, (short) -2);
        System.out.println(large.mismatch(onHeap) + " " + onHeap.get(JAVA_INT_UNALIGNED, 900));
        boolean seven = onHeap.get(JAVA_BOOLEAN, 0);
        System.out.println(seven == large.get(JAVA_BOOLEAN, 0) && seven == large.byteSize() > 0);
        attempt(() -> MemorySegment.ofArray(new byte[8]).get(JAVA_LONG, 0));

        MemorySegment text = arena.allocateFrom("na\u00efve caf\u00e9");
        System.out.println(
            text.byteSize() + " " + text.getString(0).length() + " " + text.getString(4).substring(0, 6)
        );
        System.out.println(
            arena.allocateFrom("wide", StandardCharsets.UTF_16LE).getString(2, StandardCharsets.UTF_16LE)
        );

        ByteBuffer view = numbers.asByteBuffer().order(ByteOrder.nativeOrder());
        view.putInt(4, 20);
        System.out.println(
            view.isDirect() +
                " " +
                numbers.getAtIndex(JAVA_INT, 1) +
                " " +
                MemorySegment.ofBuffer(view.position(8)).get(JAVA_INT, 0)
        );
    }

    static void pointers(Arena arena) {
        MemorySegment target = arena.allocateFrom(JAVA_LONG, 42);
        MemorySegment pointer = arena.allocateFrom(ADDRESS, target);
        attempt(() -> pointer.get(ADDRESS, 0).get(JAVA_LONG, 0));
        System.out.println(pointer.get(ADDRESS, 0).reinterpret(8).get(JAVA_LONG, 0));
        System.out.println(pointer.get(ADDRESS.withTargetLayout(JAVA_LONG), 0).get(JAVA_LONG, 0));
        MemorySegment.ofAddress(target.address()).reinterpret(8, arena, s ->
            System.out.println("cleaned " + s.get(JAVA_LONG, 0))
        );
    }

    static void lifetimes() throws Exception {
        MemorySegment confined;
        try (Arena arena = Arena.ofConfined()) {
            confined = arena.allocate(8);
            Thread.startVirtualThread(() -> attempt(() -> confined.get(JAVA_BYTE, 0))).join();
        }
        attempt(() -> confined.get(JAVA_BYTE, 0));
        attempt(() -> confined.asByteBuffer().get());
        System.out.println(
            Arena.ofAuto().allocateFrom("auto").getString(0) + " " + Arena.global().allocateFrom("global").getString(0)
        );

        // Whatever a reader was doing when the arena closed, it ends with the same exception.
        Set<String> ends = new TreeSet<>();
        for (int round = 0; round < 6; round++) {
            Arena shared = Arena.ofShared();
            MemorySegment segment = shared.allocate(800);
            CountDownLatch reading = new CountDownLatch(1);
            FutureTask<Long> reader = new FutureTask<>(() -> {
                reading.countDown();
                for (int i = 0; ; i++) segment.getAtIndex(JAVA_LONG, i % 100);
            });
            new Thread(reader).start();
            reading.await();
            shared.close();
            try {
                reader.get();
            } catch (ExecutionException e) {
                ends.add(e.getCause().toString());
            }
        }
        System.out.println(ends);
    }

    static void mapped() throws Exception {
        Path file = Files.createTempFile("segment", ".bin");
        try (
            Arena arena = Arena.ofConfined();
            FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)
        ) {
            MemorySegment segment = channel.map(FileChannel.MapMode.READ_WRITE, 0, 16, arena);
            segment.setString(0, "mapped");
            segment.force();
            segment.load();
            segment.set(JAVA_BYTE, 6, (byte) '!');
            System.out.println(segment.isMapped() + " " + channel.size());
        }
        System.out.println(Files.readString(file).trim());
        Files.delete(file);
    }

    public static void main(String[] args) throws Exception {
        try (Arena arena = Arena.ofConfined()) {
            layouts(arena);
            bulk(arena);
            pointers(arena);
        }
        lifetimes();
        mapped();
    }
}
