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
		Register("java/net/"+class, Methods{"init": nothing})
	}
	Register("java/net/InetAddress", Methods{
		"isIPv4Available": constant(mirror.Bool(true)), "isIPv6Supported": nothing,
	})
	Register("java/net/Inet4AddressImpl", Methods{"isReachable0": nothing})
	Register("java/net/NetworkInterface", Methods{
		"init": nothing, "getAll": noSocket,
		"getByName0": nothing, "getByIndex0": nothing, "getByInetAddress0": nothing, "boundInetAddress0": nothing,
	})
	Register("sun/net/spi/DefaultProxySelector", Methods{"init": nothing})
	Register("sun/nio/ch/Net", Methods{
		"socket0": noSocket, "isExclusiveBindAvailable": minusOne,
		"isIPv6Available0": nothing, "isReusePortAvailable0": nothing, "shouldShutdownWriteBeforeClose0": nothing,
		"pollinValue": nothing, "polloutValue": nothing, "pollerrValue": nothing,
		"pollhupValue": nothing, "pollnvalValue": nothing, "pollconnValue": nothing,
	})
	Register("jdk/net/LinuxSocketOptions", Methods{
		"keepAliveOptionsSupported0": nothing, "quickAckSupported0": nothing, "incomingNapiIdSupported0": nothing,
	})
	Register("sun/nio/ch/UnixDomainSockets", Methods{"init": constant(mirror.Bool(true)), "socket0": noSocket})
	Register("sun/nio/ch/NativeSocketAddress", Methods{
		"AFINET": nothing, "AFINET6": nothing, "sizeofSockAddr4": nothing, "sizeofSockAddr6": nothing,
		"sizeofFamily": nothing, "offsetFamily": nothing, "offsetSin4Port": nothing, "offsetSin4Addr": nothing,
		"offsetSin6Port": nothing, "offsetSin6Addr": nothing,
		"offsetSin6ScopeId": nothing, "offsetSin6FlowInfo": nothing,
	})
	Register("sun/nio/ch/EPoll", Methods{
		"create": noSelector, "eventSize": nothing, "eventsOffset": nothing, "dataOffset": nothing,
	})
	Register("sun/nio/ch/IOUtil", Methods{"makePipe": noSelector, "fdLimit": constant(vfs.MaxOpenFiles)})
	// A thread is never blocked in a system call, from which a signal would have to wake it.
	Register("sun/nio/ch/NativeThread", Methods{
		"init": nothing, "current0": constant(mirror.Long(1)), "signal0": nothing, "supportPendingSignals0": nothing,
	})
	Register("sun/nio/ch/UnixDispatcher", Methods{"init": nothing})

	Register("java/io/Console", Methods{"istty": nothing, "ttyStatus": nothing})

	const ownPID = 1
	Register("java/lang/ProcessHandleImpl", Methods{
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
