package wellknown

// The fields of classes, strings and references.
var (
	ClassName           = field(Class, "name", String)
	ClassClassLoader    = field(Class, "classLoader", ClassLoader)
	ClassComponentType  = field(Class, "componentType", Class)
	StringValue         = field(String, "value", "[B")
	StringCoder         = field(String, "coder", "B")
	ReferenceReferent   = field(Reference, "referent", Object)
	ReferenceDiscovered = field(Reference, "discovered", Reference)
	ReflectFieldSlot    = field(ReflectField, "slot", "I")
)

// The fields of exceptions.
var (
	ThrowableBacktrace            = field(Throwable, "backtrace", Object)
	ThrowableCause                = field(Throwable, "cause", Throwable)
	ThrowableDepth                = field(Throwable, "depth", "I")
	ThrowableDetailMessage        = field(Throwable, "detailMessage", String)
	ThrowableStackTrace           = field(Throwable, "stackTrace", "[Ljava/lang/StackTraceElement;")
	ThrowableSuppressedExceptions = field(Throwable, "suppressedExceptions", List)
	ThrowableUnassignedStack      = field(Throwable, "UNASSIGNED_STACK", "[Ljava/lang/StackTraceElement;")
	ThrowableSuppressedSentinel   = field(Throwable, "SUPPRESSED_SENTINEL", List)
	NullPointerMessageState       = field(NullPointerException, "extendedMessageState", "I")
	InvocationTarget              = field(InvocationTargetException, "target", Throwable)
)

// FileDescriptorNumber is -1 until the descriptor is open.
var FileDescriptorNumber = field(FileDescriptor, "fd", "I")

// The fields of threads and locks.
var (
	// ThreadID is where HotSpot keeps its own record of a thread. Here it holds the thread's id.
	ThreadID             = field(Thread, "eetop", "J")
	ThreadNumber         = field(Thread, "tid", "J")
	ThreadInterrupted    = field(Thread, "interrupted", "Z")
	ThreadName           = field(Thread, "name", String)
	ThreadParkBlocker    = field(Thread, "parkBlocker", Object)
	ThreadRandomSeed     = field(Thread, "threadLocalRandomSeed", "J")
	ThreadRandomProbe    = field(Thread, "threadLocalRandomProbe", "I")
	ThreadSecondarySeed  = field(Thread, "threadLocalRandomSecondarySeed", "I")
	VirtualThreadPermit  = field(VirtualThread, "parkPermit", "Z")
	VirtualThreadEnd     = field(VirtualThread, "termination", CountDownLatch)
	CountDownLatchSync   = field(CountDownLatch, "sync", "Ljava/util/concurrent/CountDownLatch$Sync;")
	ExclusiveOwnerThread = field(AbstractOwnableSynchronizer, "exclusiveOwnerThread", Thread)
)

// The static arrays of the boxes that valueOf shares.
var (
	IntegerCacheBoxes = field(IntegerCache, "cache", "["+Integer)
	LongCacheBoxes    = field(LongCache, "cache", "["+Long)
)

var boxValues = []*Field{
	field(Integer, "value", "I"),
	field(Long, "value", "J"),
	field(Double, "value", "D"),
	field(Float, "value", "F"),
	field(Boolean, "value", "Z"),
	field(Character, "value", "C"),
	field(Byte, "value", "B"),
	field(Short, "value", "S"),
}

// BoxValue returns the field that holds the primitive in a box such as Integer, or nil for any other class.
func BoxValue(descriptor string) *Field {
	for _, f := range boxValues {
		if f.Class == descriptor {
			return f
		}
	}
	return nil
}

// The JDK's methods that Go recognises. Those that the compiler has its own code for are in intrinsics.go.
var (
	ObjectFinalize         = method(Object, "finalize", "()V")
	MethodInvoke           = method(ReflectMethod, "invoke", "("+Object+"["+Object+")"+Object)
	ConstructorNewInstance = method(ReflectConstructor, "newInstance", "(["+Object+")"+Object)
	VirtualThreadRun       = method(VirtualThread, "run", "(Ljava/lang/Runnable;)V")
	SystemExit             = method(System, "exit", "(I)V")
	RuntimeExit            = method(Runtime, "exit", "(I)V")
	RuntimeHalt            = method(Runtime, "halt", "(I)V")
	MethodHandleInvoke     = method(MethodHandle, "invoke", Polymorphic)
	MethodHandleExact      = method(MethodHandle, "invokeExact", Polymorphic)
)

// Our own methods that Go calls.
var (
	ArgumentsRead        = method(Arguments, "read", "("+String+"II)"+Object)
	BootBoot             = method(Boot, "boot", "()V")
	BootMain             = method(Boot, "main", "("+String+"["+String+"["+String+")V")
	BootShutdown         = method(Boot, "shutdown", "()V")
	JavacServe           = method(Javac, "serve", "()V")
	LinkerInitialize     = method(Linker, "initialize", "("+Class+")V")
	LinkerLoad           = method(Linker, "load", "("+ClassLoader+String+")V")
	LinkerProbe          = method(Linker, "probe", "("+ClassLoader+String+")V")
	LinkCallSite         = method(DynamicLinker, "linkCallSite", "(I"+Class+"[J)V")
	LinkConstant         = method(DynamicLinker, "linkConstant", "(I"+Class+"[J)V")
	LinkMethod           = method(DynamicLinker, "linkMethod", "(I"+Class+"[J)V")
	PreloadTrain         = method(Preload, "train", "()V")
	RunIntReplacement    = method(Replacements, "runInt", "(II["+Object+"[J)I")
	RunLongReplacement   = method(Replacements, "runLong", "(II["+Object+"[J)J")
	RunObjectReplacement = method(Replacements, "runObject", "(II["+Object+"[J)"+Object)
	ThreadsFinishMain    = method(Threads, "finishMain", "()V")
	ThreadsRunVirtual    = method(Threads, "runVirtual", "()V")
	ThreadsRun           = method(Threads, "run", "()V")
)
