package dev.streamjudge.language.jvm;

import java.util.regex.Pattern;

/**
 * The parts of the JDK and of Kotlin's library that behave in a shared JVM as in a new one. They keep nothing that a
 * later test could see, start no thread, and read no file, clock or source of chance. What is not listed is refused.
 */
final class SharedApi {
    /** Each stands for its nested classes too. */
    private static final Pattern CLASSES = anyOf(
            "java/lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Appendable|Math|StrictMath|Number)",
            "java/lang/(Boolean|Byte|Character|Short|Integer|Long|Float|Double|Enum|Record)",
            "java/lang/(Comparable|Iterable|Cloneable|Runnable|AutoCloseable|Throwable|Error|AssertionError)",
            "java/(lang|io|util)/\\w*Exception",
            "java/lang/(NoSuchFieldError|IncompatibleClassChangeError)",
            "java/io/(Buffered|Data|ByteArray|Filter)?(Input|Output)Stream",
            "java/io/(Buffered|String)?(Reader|Writer)",
            "java/io/(InputStreamReader|OutputStreamWriter|PrintStream|PrintWriter|StreamTokenizer)",
            "java/io/(Closeable|Flushable|Serializable)",
            "java/math/\\w+",
            "java/text/(DecimalFormat|NumberFormat)",
            "java/util/(Abstract)?(Collection|List|Set|Map|Queue)",
            "java/util/(Sorted|Navigable|Sequenced|Tree|Hash|LinkedHash)(Set|Map)",
            "java/util/(ArrayList|LinkedList|Vector|Stack|Deque|ArrayDeque|PriorityQueue|BitSet|Hashtable)",
            "java/util/(Iterator|ListIterator|PrimitiveIterator|Enumeration|Comparator|Arrays|Collections|Objects)",
            "java/util/(Scanner|StringTokenizer|StringJoiner|Optional(Int|Long|Double)?|\\w+SummaryStatistics)",
            "java/util/(function|regex)/\\w+",
            "java/util/stream/((Base|Int|Long|Double)?Stream|Collectors?)",
            "java/util/concurrent/atomic/Atomic(Boolean|Integer|Long|Reference)",
            "java/awt/Point",
            "kotlin/(Unit|Pair|Triple|TuplesKt|Lazy|LazyKt|\\w+Exception|U(Byte|Short|Int|Long)|UnsignedKt)",
            "kotlin/(collections|comparisons|enums|internal|math|ranges|sequences|text)/\\w+",
            "kotlin/jvm/(functions|internal/markers)/\\w+",
            "kotlin/jvm/internal/(Intrinsics|Ref|Lambda|TypeIntrinsics|\\w+CompanionObject)",
            // A shared JVM loads this package anew for each test, as `readln` keeps what it has read ahead.
            "kotlin/io/(ConsoleKt|TextStreamsKt|CloseableKt)");

    /** Of classes that are not listed above. A member is its class, a dot, its name, a colon and its descriptor. */
    private static final Pattern MEMBERS = anyOf(
            "java/lang/System\\.(in|out|err|arraycopy|lineSeparator):.*",
            "java/nio/charset/StandardCharsets\\..*",
            "java/util/Locale\\.(US|ROOT|ENGLISH):.*",
            "java/util/Random\\.(<init>:\\(J\\)V|next.*)",
            "java/lang/invoke/LambdaMetafactory\\.(metafactory|altMetafactory):.*",
            "java/lang/runtime/ObjectMethods\\.bootstrap:.*");

    /** These hold for a program's own classes too, which may have inherited the method. */
    private static final Pattern REFUSED = anyOf(
            ".*\\.(wait|notify|notifyAll|intern|getStackTrace|getClass|getDeclaringClass|finalize):\\(.*",
            ".*\\.(parallel\\w*|\\w+Concurrent\\w*):\\(.*",
            // Chance: a program would get a second try at each test.
            "(java|kotlin)/.*\\.(random|shuffle)\\w*(\\$default)?:.*",
            ".*\\.\\w*[pP]robablePrime:.*",
            // The order of these is drawn once for each JVM.
            "java/util/(Set|Map)\\.(of|ofEntries|copyOf):.*",
            "java/util/stream/Collectors\\.toUnmodifiable(Set|Map):.*",
            // Files by name, and the system's properties.
            "java/io/Print(Stream|Writer)\\.<init>:\\(Ljava/lang/String;.*",
            "java/lang/(Boolean|Integer|Long)\\.get(Boolean|Integer|Long):.*");

    private SharedApi() {}

    static boolean allowsClass(String name) {
        return CLASSES.matcher(name.replaceFirst("\\$.*", "")).matches();
    }

    static boolean allows(String owner, String name, String descriptor, boolean isProgramsOwn) {
        String member = owner + "." + name + ":" + descriptor;
        return (isProgramsOwn || allowsClass(owner) || MEMBERS.matcher(member).matches())
                && !REFUSED.matcher(member).matches();
    }

    private static Pattern anyOf(String... patterns) {
        return Pattern.compile(String.join("|", patterns), Pattern.DOTALL);
    }
}
