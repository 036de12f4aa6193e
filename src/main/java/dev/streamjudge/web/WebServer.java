package dev.streamjudge.web;

import dev.streamjudge.io.Repeater;
import dev.streamjudge.web.events.EventsRoute;
import dev.streamjudge.web.http.Guard;
import dev.streamjudge.web.http.Loopback;
import dev.streamjudge.web.http.Refusal;
import java.io.IOException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The routes and the page, on Jetty. */
public final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);

    private static final int SERVER_THREADS = 16;
    private static final int PRODUCER_THREADS = 32;
    private static final int MAX_CONNECTIONS = 3000;
    private static final Duration IDLE_TIME = Duration.ofSeconds(30);

    /** How long requests may take to finish when the server stops. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final Server jetty;
    private final ServerConnector connector;
    private final Waiters waiters;
    private final SubmitRoute submissions;
    private final EventsRoute events;
    private final String host;
    private final ExecutorService producers =
            Executors.newFixedThreadPool(PRODUCER_THREADS, Repeater.daemons("http-produce"));

    private WebServer(WebOptions options, Service service, VerdictView view, Metrics metrics) throws IOException {
        QueuedThreadPool threads = new QueuedThreadPool(SERVER_THREADS, 4);
        threads.setName("http");
        threads.setDaemon(true);
        jetty = new Server(threads);
        host = options.host();
        connector = connector(jetty, options);
        waiters = view.waiters();
        events = new EventsRoute(service::openStream);
        submissions = new SubmitRoute(options, service, view, producers);
        jetty.addConnector(connector);
        jetty.addBean(new NetworkConnectionLimit(MAX_CONNECTIONS, jetty));
        jetty.setHandler(new GracefulHandler(new Routes(
                new Guard(options.token()), service, metrics, submissions, new LookupRoute(view, service), events)));
        jetty.setErrorHandler(WebServer::explain);
        jetty.setStopTimeout(GRACE.toMillis());
    }

    /**
     * Starts to listen. After a failure, the view and the metrics can serve another attempt.
     *
     * @throws IOException with a one-line message, if the port is taken or the host is not this machine
     */
    public static WebServer start(WebOptions options, Service service, VerdictView view, Metrics metrics)
            throws IOException {
        WebServer server = new WebServer(options, service, view, metrics);
        try {
            server.connector.open();
            server.jetty.start();
        } catch (Exception e) {
            server.stop();
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new IOException(
                    "cannot serve HTTP on " + Loopback.inUrl(options.host()) + ":" + options.port() + ": "
                            + (cause instanceof UnresolvedAddressException ? "unknown host" : cause.getMessage()),
                    e);
        }
        metrics.watch("streamjudge.http.held.bytes", "Memory that request bodies hold", server.submissions::bytesHeld);
        metrics.watch("streamjudge.http.waiting", "Requests that wait for a verdict", server.waiters::count);
        return server;
    }

    private static ServerConnector connector(Server jetty, WebOptions options) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        // An id may hold any character. No path is ever normalised or looked up on disk, so none is ambiguous.
        http.setUriCompliance(UriCompliance.UNSAFE);
        // Otherwise a token in other letters would be taken for the one that the connection sent before.
        http.setHeaderCacheCaseSensitive(true);
        // Cookies of other programs on localhost come along.
        http.setRequestHeaderSize(16 << 10);
        ServerConnector connector = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
        connector.setHost(options.host());
        connector.setPort(options.port());
        connector.setAcceptQueueSize(1024);
        connector.setIdleTimeout(IDLE_TIME.toMillis());
        connector.setShutdownIdleTimeout(100);
        return connector;
    }

    /** Answers for Jetty where it refuses a request before any route sees it. */
    private static boolean explain(Request request, Response response, Callback callback) {
        int status = response.getStatus();
        boolean clientsFault = HttpStatus.isClientError(status);
        String message = clientsFault && request.getAttribute(ErrorHandler.ERROR_MESSAGE) instanceof String cause
                ? cause
                : HttpStatus.getMessage(status);
        new Refusal(status, clientsFault ? "bad-request" : "unavailable", message)
                .reply()
                .send(response, callback);
        return true;
    }

    /** Returns the address to open on this machine, without a slash at its end. */
    public String url() {
        String name = Loopback.inUrl(host);
        boolean everywhere = name.equals("0.0.0.0") || name.equals("[::]");
        return "http://" + (everywhere ? "localhost" : name) + ":" + connector.getLocalPort();
    }

    /** Answers those who wait for a verdict, gives other requests a moment to finish, and stops. */
    @Override
    public void close() {
        waiters.end();
        events.close();
        stop();
    }

    private void stop() {
        try {
            jetty.stop();
        } catch (Exception e) {
            LOG.warn("HTTP requests were cut off: {}", e.toString());
        } finally {
            connector.close();
            producers.shutdownNow();
        }
    }
}
