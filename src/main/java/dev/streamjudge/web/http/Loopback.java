package dev.streamjudge.web.http;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Pattern;

/** Knows the names of this machine's loopback. It never asks DNS, whose answers a name's owner chooses. */
public final class Loopback {
    private static final Pattern NAME_OR_V4 =
            Pattern.compile("(?i)localhost\\.?|127(\\.(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)){3}");
    private static final Pattern V6 = Pattern.compile("(?i)\\[[\\da-f]*:[\\da-f:.]+]");

    private Loopback() {}

    public static boolean isNamedBy(String host) {
        String literal = inUrl(host);
        try {
            return NAME_OR_V4.matcher(host).matches()
                    || (V6.matcher(literal).matches()
                            && InetAddress.getByName(literal).isLoopbackAddress());
        } catch (UnknownHostException e) {
            return false;
        }
    }

    /** Puts an IPv6 address in brackets. */
    public static String inUrl(String host) {
        return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    }
}
