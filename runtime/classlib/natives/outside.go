package natives

import (
	"github.com/dextab/dextab/runtime/classlib/vfs"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// A program is alone: it has no network, no terminal and no other process. The classes for those
// still initialise, so that the refusal comes where a program expects a failure and can catch it.
func init() {
	const noNetwork = "dextab gives programs no network"
	noSocket := refuse("java.net.SocketException", noNetwork)
	noSelector := refuse("java.io.IOException", noNetwork+", selectors or pipes")
	minusOne := constant(mirror.Int(-1))

	for _, class := range []string{"InetAddress", "Inet4Address", "Inet6Address"} {
		register("java/net/"+class, methods{"init": nothing})
	}
	register("java/net/InetAddress", methods{
		"isIPv4Available": constant(mirror.Bool(true)), "isIPv6Supported": nothing,
	})
	register("java/net/Inet4AddressImpl", methods{"isReachable0": nothing})
	register("java/net/NetworkInterface", methods{
		"init": nothing, "getAll": noSocket,
		"getByName0": nothing, "getByIndex0": nothing, "getByInetAddress0": nothing, "boundInetAddress0": nothing,
	})
	register("sun/net/spi/DefaultProxySelector", methods{"init": nothing})
	register("sun/nio/ch/Net", methods{
		"socket0": noSocket, "isExclusiveBindAvailable": minusOne,
		"isIPv6Available0": nothing, "isReusePortAvailable0": nothing, "shouldShutdownWriteBeforeClose0": nothing,
		"pollinValue": nothing, "polloutValue": nothing, "pollerrValue": nothing,
		"pollhupValue": nothing, "pollnvalValue": nothing, "pollconnValue": nothing,
	})
	register("jdk/net/LinuxSocketOptions", methods{
		"keepAliveOptionsSupported0": nothing, "quickAckSupported0": nothing, "incomingNapiIdSupported0": nothing,
	})
	register("sun/nio/ch/UnixDomainSockets", methods{"init": constant(mirror.Bool(true)), "socket0": noSocket})
	register("sun/nio/ch/NativeSocketAddress", methods{
		"AFINET": nothing, "AFINET6": nothing, "sizeofSockAddr4": nothing, "sizeofSockAddr6": nothing,
		"sizeofFamily": nothing, "offsetFamily": nothing, "offsetSin4Port": nothing, "offsetSin4Addr": nothing,
		"offsetSin6Port": nothing, "offsetSin6Addr": nothing,
		"offsetSin6ScopeId": nothing, "offsetSin6FlowInfo": nothing,
	})
	register("sun/nio/ch/EPoll", methods{
		"create": noSelector, "eventSize": nothing, "eventsOffset": nothing, "dataOffset": nothing,
	})
	register("sun/nio/ch/IOUtil", methods{"makePipe": noSelector, "fdLimit": constant(vfs.MaxOpenFiles)})
	// A thread is never blocked in a system call, from which a signal would have to wake it.
	register("sun/nio/ch/NativeThread", methods{
		"init": nothing, "current0": constant(mirror.Long(1)), "signal0": nothing, "supportPendingSignals0": nothing,
	})
	register("sun/nio/ch/UnixDispatcher", methods{"init": nothing})

	register("java/io/Console", methods{"istty": nothing, "ttyStatus": nothing})

	const ownPID = 1
	register("java/lang/ProcessHandleImpl", methods{
		"initNative": nothing, "getProcessPids0": nothing, "destroy0": nothing,
		"getCurrentPid0": constant(mirror.Long(ownPID)),
		"parent0":        constant(mirror.Long(-1)),
		"isAlive0": func(c *interp.Call) (mirror.Value, error) {
			if c.Long(0) == ownPID {
				return 0, nil // alive, since an unknown time
			}
			return mirror.Long(-1), nil
		},
	})
}

// refuse returns a native that throws, and says why.
func refuse(exception, why string) interp.Native {
	return func(*interp.Call) (mirror.Value, error) {
		return 0, &request.Throw{Class: exception, Message: why}
	}
}
