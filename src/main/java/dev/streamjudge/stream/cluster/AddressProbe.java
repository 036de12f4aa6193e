package dev.streamjudge.stream.cluster;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.net.ssl.SSLSocketFactory;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.common.requests.AbstractRequest;
import org.apache.kafka.common.requests.ApiVersionsRequest;
import org.apache.kafka.common.requests.MetadataRequest;
import org.apache.kafka.common.requests.RequestHeader;
import org.apache.kafka.common.security.auth.SecurityProtocol;
import org.apache.kafka.common.security.ssl.DefaultSslEngineFactory;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * Finds out what is at the bootstrap addresses, without sending a password.
 *
 * <p>Kafka's clients report a closed port and a missing TLS or SASL setting alike, as a time-out. They also take the
 * first bytes of a TLS alert or an HTTP response for a length, and run out of memory.
 */
final class AddressProbe {
    private static final int TIMEOUT_MS = 2000;
    private static final int MAX_RESPONSE_BYTES = 1 << 20;
    private static final int TLS_ALERT = 0x1503;

    /** What a client can hope for at an address, the best first. */
    enum Prospect {
        WORTH_TRYING,
        NOT_UP,
        WRONG_PROTOCOL
    }

    /**
     * What was found.
     *
     * @param cause why a client cannot connect or, where it is worth trying, why it may time out
     */
    record Finding(Prospect prospect, String cause) {}

    private static final Finding ANSWERS = new Finding(
            Prospect.WORTH_TRYING,
            "that address answers, but the cluster does not; it may be starting or busy, or its"
                    + " advertised.listeners may not be reachable from here");
    private static final Finding SILENT =
            new Finding(Prospect.WORTH_TRYING, "no answer; the cluster may be busy, or a firewall may be in the way");
    private static final Finding HANGS_UP = new Finding(
            Prospect.WORTH_TRYING,
            "each connection is closed at once; check that Kafka is running behind that address");

    private final List<String> addresses;
    private final boolean usesSasl;
    private final @Nullable SSLSocketFactory tls;

    AddressProbe(AdminClientConfig config) {
        addresses = config.getList(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG);
        SecurityProtocol protocol =
                SecurityProtocol.forName(config.getString(AdminClientConfig.SECURITY_PROTOCOL_CONFIG));
        usesSasl = protocol == SecurityProtocol.SASL_PLAINTEXT || protocol == SecurityProtocol.SASL_SSL;
        tls = protocol == SecurityProtocol.SSL || protocol == SecurityProtocol.SASL_SSL ? tlsSockets(config) : null;
    }

    private static SSLSocketFactory tlsSockets(AdminClientConfig config) {
        try (DefaultSslEngineFactory factory = new DefaultSslEngineFactory()) {
            factory.configure(config.values());
            return factory.sslContext().getSocketFactory();
        }
    }

    /** Returns the best that any of the addresses offers. */
    Finding look() {
        List<Finding> findings = new ArrayList<>();
        for (String address : addresses) {
            String host = Utils.getHost(address);
            Integer port = Utils.getPort(address);
            if (host == null || port == null || port > 0xFFFF) {
                throw new ClusterException("the bootstrap server " + address + " is not of the form HOST:PORT");
            }
            try {
                for (InetAddress resolved : InetAddress.getAllByName(host)) {
                    Finding finding = at(new InetSocketAddress(resolved, port));
                    if (finding.prospect() == Prospect.WORTH_TRYING) {
                        return finding;
                    }
                    findings.add(finding);
                }
            } catch (UnknownHostException e) {
                findings.add(new Finding(Prospect.NOT_UP, "the host " + host + " is unknown; check its name"));
            }
        }
        return findings.stream().min(Comparator.comparing(Finding::prospect)).orElse(SILENT);
    }

    private Finding at(InetSocketAddress address) {
        try (Socket socket = connect(address)) {
            Finding finding = converse(socket, address);
            return tls != null && finding.equals(HANGS_UP) && answersWithoutTls(address)
                    ? mismatch("that port does not use TLS; correct security.protocol in --config")
                    : finding;
        } catch (SocketTimeoutException e) {
            return SILENT;
        } catch (IOException e) {
            return new Finding(Prospect.NOT_UP, e.getMessage() + "; check the address, and that Kafka is running");
        }
    }

    private Finding converse(Socket plain, InetSocketAddress address) {
        boolean greeted = false;
        try (Socket socket =
                tls == null ? plain : tls.createSocket(plain, address.getHostString(), address.getPort(), true)) {
            greet(socket);
            greeted = true;
            if (!usesSasl) {
                // A listener with SASL answers a greeting from anybody, and hangs up on every other request.
                exchange(socket, new MetadataRequest.Builder(List.of(), false, (short) 4).build());
            }
            return ANSWERS;
        } catch (SocketTimeoutException e) {
            return SILENT;
        } catch (ProtocolException e) {
            return mismatch(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return greeted
                    ? mismatch("that port needs SASL; set security.protocol, sasl.mechanism and sasl.jaas.config in"
                            + " --config")
                    : HANGS_UP;
        }
    }

    private static boolean answersWithoutTls(InetSocketAddress address) {
        try (Socket socket = connect(address)) {
            greet(socket);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static Finding mismatch(String cause) {
        return new Finding(Prospect.WRONG_PROTOCOL, cause);
    }

    private static Socket connect(InetSocketAddress address) throws IOException {
        // Kafka's clients do not use the JVM's proxy either.
        Socket socket = new Socket(Proxy.NO_PROXY);
        try {
            socket.setSoTimeout(TIMEOUT_MS);
            socket.connect(address, TIMEOUT_MS);
            return socket;
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    private static void greet(Socket socket) throws IOException {
        exchange(socket, new ApiVersionsRequest.Builder((short) 0).build());
    }

    /** Sends a request and passes over its response. */
    private static void exchange(Socket socket, AbstractRequest request) throws IOException {
        ByteBuffer body =
                request.serializeWithHeader(new RequestHeader(request.apiKey(), request.version(), "streamjudge", 0));
        socket.getOutputStream()
                .write(ByteBuffer.allocate(Integer.BYTES + body.remaining())
                        .putInt(body.remaining())
                        .put(body)
                        .array());
        DataInputStream response = new DataInputStream(socket.getInputStream());
        int length = response.readInt();
        if (length >>> Short.SIZE == TLS_ALERT) {
            throw new ProtocolException("that port needs TLS; set security.protocol to SSL or SASL_SSL in --config");
        } else if (length < 0 || length > MAX_RESPONSE_BYTES) {
            throw new ProtocolException("what answers there is not Kafka; check the port");
        }
        response.skipNBytes(length);
    }
}
