package dev.streamjudge.stream.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import javax.crypto.Mac;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** An address that takes outcomes, and the key with which they are signed as the Standard Webhooks specification has it. */
public final class Webhook {
    private static final String SECRET_PREFIX = "whsec_";
    private static final int LEAST_KEY_BYTES = 16;
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final URI url;
    private final byte[] key;

    /** Throws {@link IllegalArgumentException} with a sentence for the operator, which quotes neither argument. */
    public Webhook(String url, String secret) {
        try {
            this.url = HttpRequest.newBuilder(URI.create(url.strip())).build().uri();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "--webhook must be a whole address that starts with http:// or https://");
        }
        if (this.url.getUserInfo() != null) {
            throw new IllegalArgumentException(
                    "--webhook must not hold a user or password; the signature shows who posts");
        }
        key = keyIn(secret.strip());
        if (key.length < LEAST_KEY_BYTES) {
            throw new IllegalArgumentException("--webhook-secret must be " + SECRET_PREFIX + " and at least "
                    + LEAST_KEY_BYTES + " bytes in Base64; make one with: echo whsec_$(openssl rand -base64 32)");
        }
    }

    private static byte[] keyIn(String secret) {
        try {
            return Base64.getDecoder().decode(secret.replaceFirst("^" + SECRET_PREFIX, ""));
        } catch (IllegalArgumentException e) {
            return new byte[0];
        }
    }

    public URI url() {
        return url;
    }

    /** Makes one attempt's request. Its id is the same at every attempt and on every grader. */
    HttpRequest request(byte[] outcome) {
        String id = "msg_" + DigestUtils.sha256Hex(outcome).substring(0, 32);
        long now = Instant.now().getEpochSecond();
        return HttpRequest.newBuilder(url)
                .timeout(TIMEOUT)
                .header("Content-Type", "application/json")
                .header("webhook-id", id)
                .header("webhook-timestamp", Long.toString(now))
                .header("webhook-signature", sign(id, now, outcome))
                .POST(HttpRequest.BodyPublishers.ofByteArray(outcome))
                .build();
    }

    public String sign(String id, long epochSecond, byte[] body) {
        Mac mac = HmacUtils.getInitializedMac(HmacAlgorithms.HMAC_SHA_256, key);
        mac.update((id + "." + epochSecond + ".").getBytes(UTF_8));
        return "v1," + Base64.getEncoder().encodeToString(mac.doFinal(body));
    }
}
