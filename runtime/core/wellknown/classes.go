package wellknown

import "github.com/dextab/dextab/runtime/core/request"

// The descriptors of classes of java.lang.
var (
	Object                = class("Ljava/lang/Object;")
	Class                 = class("Ljava/lang/Class;")
	ClassLoader           = class("Ljava/lang/ClassLoader;")
	String                = class("Ljava/lang/String;")
	StringUTF16           = class("Ljava/lang/StringUTF16;")
	AbstractStringBuilder = class("Ljava/lang/AbstractStringBuilder;")
	Cloneable             = class("Ljava/lang/Cloneable;")
	Enum                  = class("Ljava/lang/Enum;")
	Record                = class("Ljava/lang/Record;")
	FileDescriptor        = class("Ljava/io/FileDescriptor;")
	Thread                = class("Ljava/lang/Thread;")
	VirtualThread         = class("Ljava/lang/VirtualThread;")
	System                = class("Ljava/lang/System;")
	Runtime               = class("Ljava/lang/Runtime;")
	Math                  = class("Ljava/lang/Math;")
	StrictMath            = class("Ljava/lang/StrictMath;")
	Boolean               = class("Ljava/lang/Boolean;")
	Byte                  = class("Ljava/lang/Byte;")
	Character             = class("Ljava/lang/Character;")
	Short                 = class("Ljava/lang/Short;")
	Integer               = class("Ljava/lang/Integer;")
	Long                  = class("Ljava/lang/Long;")
	Float                 = class("Ljava/lang/Float;")
	Double                = class("Ljava/lang/Double;")
	IntegerCache          = class("Ljava/lang/Integer$IntegerCache;")
	LongCache             = class("Ljava/lang/Long$LongCache;")
)

// The exceptions that Go tests for. Those that it throws are in thrown.
var (
	Throwable                      = class("Ljava/lang/Throwable;")
	Exception                      = class("Ljava/lang/Exception;")
	Error                          = class("Ljava/lang/Error;")
	ArithmeticException            = class("Ljava/lang/ArithmeticException;")
	ArrayIndexOutOfBoundsException = class("Ljava/lang/ArrayIndexOutOfBoundsException;")
	ArrayStoreException            = class("Ljava/lang/ArrayStoreException;")
	ClassCastException             = class("Ljava/lang/ClassCastException;")
	ExceptionInInitializerError    = class("Ljava/lang/ExceptionInInitializerError;")
	NullPointerException           = class("Ljava/lang/NullPointerException;")
	UnsatisfiedLinkError           = class("Ljava/lang/UnsatisfiedLinkError;")
	InvocationTargetException      = class("Ljava/lang/reflect/InvocationTargetException;")
)

// References, which the collector treats apart.
var (
	Reference        = class("Ljava/lang/ref/Reference;")
	SoftReference    = class("Ljava/lang/ref/SoftReference;")
	WeakReference    = class("Ljava/lang/ref/WeakReference;")
	PhantomReference = class("Ljava/lang/ref/PhantomReference;")
)

// Reflection.
var (
	ReflectArray       = class("Ljava/lang/reflect/Array;")
	ReflectConstructor = class("Ljava/lang/reflect/Constructor;")
	ReflectField       = class("Ljava/lang/reflect/Field;")
	ReflectMethod      = class("Ljava/lang/reflect/Method;")
	CallerSensitive    = class("Ljdk/internal/reflect/CallerSensitive;")
	MethodAccessor     = class("Ljdk/internal/reflect/DirectMethodHandleAccessor;")
	Reflection         = class("Ljdk/internal/reflect/Reflection;")
)

// Method handles.
var (
	CallSite         = class("Ljava/lang/invoke/CallSite;")
	LambdaForm       = class("Ljava/lang/invoke/LambdaForm;")
	MemberName       = class("Ljava/lang/invoke/MemberName;")
	MethodHandle     = class("Ljava/lang/invoke/MethodHandle;")
	MethodHandleImpl = class("Ljava/lang/invoke/MethodHandleImpl;")
	MethodType       = class("Ljava/lang/invoke/MethodType;")
	VarForm          = class("Ljava/lang/invoke/VarForm;")
	VarHandle        = class("Ljava/lang/invoke/VarHandle;")
)

// The rest of the JDK.
var (
	Serializable                = class("Ljava/io/Serializable;")
	Arrays                      = class("Ljava/util/Arrays;")
	Collection                  = class("Ljava/util/Collection;")
	List                        = class("Ljava/util/List;")
	Map                         = class("Ljava/util/Map;")
	Set                         = class("Ljava/util/Set;")
	ImmutableCollections        = class("Ljava/util/ImmutableCollections;")
	AbstractOwnableSynchronizer = class("Ljava/util/concurrent/locks/AbstractOwnableSynchronizer;")
	PlatformClassLoader         = class("Ljdk/internal/loader/ClassLoaders$PlatformClassLoader;")
	CountDownLatch              = class("Ljava/util/concurrent/CountDownLatch;")
	ScopedMemoryAccess          = class("Ljdk/internal/misc/ScopedMemoryAccess;")
	Unsafe                      = class("Ljdk/internal/misc/Unsafe;")
)

// Our own classes, in runtime/classlib/java.
var (
	DynamicLinker = class("Ljava/lang/invoke/DynamicLinker;")
	Arguments     = class("Ljdk/internal/dextab/Arguments;")
	Boot          = class("Ljdk/internal/dextab/Boot;")
	Calls         = class("Ljdk/internal/dextab/Calls;")
	Invoker       = class("Ljdk/internal/dextab/Invoker;")
	Javac         = class("Lcom/sun/tools/javac/dextab/Server;")
	Linker        = class("Ljdk/internal/dextab/Linker;")
	Preload       = class("Ljdk/internal/dextab/Preload;")
	Replacements  = class("Ljdk/internal/dextab/Replacements;")
	Threads       = class("Ljdk/internal/dextab/Threads;")
	Words         = class("Ljdk/internal/dextab/Words;")
)

// thrown lists the exceptions that Go throws, by the names that a request.Throw takes.
var thrown = []string{
	request.AbstractMethodError,
	request.ArithmeticException,
	request.ArrayIndexOutOfBoundsException,
	request.ArrayStoreException,
	request.ClassCastException,
	request.ClassCircularityError,
	request.ClassNotFoundException,
	request.ClassFormatError,
	request.IllegalAccessError,
	request.IllegalArgumentException,
	request.IllegalMonitorStateException,
	request.IncompatibleClassChangeError,
	request.InstantiationError,
	request.InternalError,
	request.InterruptedException,
	request.LinkageError,
	request.NegativeArraySizeException,
	request.NoClassDefFoundError,
	request.NoSuchFieldError,
	request.NoSuchMethodError,
	request.NullPointerException,
	request.OutOfMemoryError,
	request.StackOverflowError,
	request.UnsatisfiedLinkError,
	request.VerifyError,
	"java.io.IOException",
	"java.lang.InstantiationException",
	"java.lang.SecurityException",
	"java.lang.UnsupportedOperationException",
	"java.lang.annotation.AnnotationFormatError",
	"java.net.SocketException",
}
