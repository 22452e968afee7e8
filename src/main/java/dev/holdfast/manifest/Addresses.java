package dev.holdfast.manifest;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes apart the text of an address, such as a URL or a host and port. */
public final class Addresses {
    private static final Pattern SCHEME = Pattern.compile("[\\s\"']*+[A-Za-z][A-Za-z0-9+._-]*+://");
    private static final Pattern BRACKETED = Pattern.compile("\\[[0-9A-Fa-f:.]{2,45}]");
    private static final List<String> CLUSTER_SUFFIXES = List.of(".svc.cluster.local", ".svc");

    private Addresses() {}

    /** One spelling for all the addresses of a host. */
    public static String host(String address) {
        String text = address.replace("\"", "").replace("'", "").strip().toLowerCase(Locale.ROOT);
        int start = Math.max(schemeEnd(text), text.lastIndexOf('@') + 1);
        if (text.startsWith("[", start) && text.indexOf(']', start) != -1) {
            return text.substring(start, text.indexOf(']', start) + 1);
        }
        int end = start;
        while (end < text.length() && ":/?".indexOf(text.charAt(end)) == -1) {
            end++;
        }
        String host = text.substring(start, end);
        for (String suffix : CLUSTER_SUFFIXES) {
            if (host.endsWith(suffix)) {
                return host.substring(0, host.length() - suffix.length());
            }
        }
        return host;
    }

    /** The address without what may be a password or a signed query, for messages and subjects. */
    public static String redacted(String address) {
        int at = address.lastIndexOf('@');
        int query = address.indexOf('?');
        int end = query == -1 ? address.length() : query;
        String maskedQuery = query == -1 ? "" : "?***";
        if (at == -1) {
            return address.substring(0, end) + maskedQuery;
        }
        String lead = address.substring(0, schemeEnd(address)) + "***";
        // A question mark before the @ leaves open which part is the secret, so neither is shown.
        return end < at ? lead : lead + address.substring(at, end) + maskedQuery;
    }

    /** The text without one pair of matching quote marks, if it has them. */
    public static String unquoted(String text) {
        boolean quoted = text.length() >= 2
                && (text.startsWith("\"") || text.startsWith("'"))
                && text.charAt(text.length() - 1) == text.charAt(0);
        return quoted ? text.substring(1, text.length() - 1) : text;
    }

    public static boolean isBracketedIpv6(String host) {
        if (!BRACKETED.matcher(host).matches()) {
            return false;
        }
        try {
            // URI checks the grammar and, unlike InetAddress, can never ask a name server.
            return new URI("//" + host).getHost() != null;
        } catch (URISyntaxException malformed) {
            return false;
        }
    }

    private static int schemeEnd(String address) {
        Matcher scheme = SCHEME.matcher(address);
        return scheme.lookingAt() ? scheme.end() : 0;
    }
}
