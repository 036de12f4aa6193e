package dev.streamjudge.web.http;

import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.util.concurrent.CancellationException;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Callback;

/** Notices a client that hangs up while its request waits. Jetty does not, as it reads nothing until it has replied. */
public final class HangUpWatch {
    private final SocketChannelEndPoint endPoint;

    public HangUpWatch(Request request, Runnable onHangUp) {
        endPoint = (SocketChannelEndPoint)
                request.getConnectionMetaData().getConnection().getEndPoint();
        Runnable onReadable = () -> {
            if (!hasSentMore(endPoint.getChannel())) {
                onHangUp.run();
            }
        };
        endPoint.tryFillInterested(Callback.from(onReadable, failure -> {}));
    }

    /** A socket that is readable and has nothing to read is at its end. Bytes are the next request, and are Jetty's. */
    private static boolean hasSentMore(SocketChannel channel) {
        try {
            return channel.socket().getInputStream().available() > 0;
        } catch (IOException e) {
            return false;
        }
    }

    /** Gives the connection back to Jetty, which must be done before the reply. */
    public void stop() {
        endPoint.getFillInterest().onFail(new CancellationException());
    }
}
