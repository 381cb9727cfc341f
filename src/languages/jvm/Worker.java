package bestplay;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a program, and runs it with a new class loader for each order of its supervisor.
 * Its arguments are the program's classes, as a folder or a jar, and its source. Java 8.
 */
public final class Worker {
    private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();
    private static final ThreadGroup THREADS = new ThreadGroup("main");

    private static File classes;
    private static URLClassLoader resources;
    private static String mainClass;
    private static volatile int status;
    private static volatile boolean hasExited;
    private static String[] programArguments = {};

    private Worker() {}

    public static void main(String[] arguments) throws Exception {
        classes = new File(arguments[0]);
        Path source = Paths.get(arguments[1]);
        Path edits = source.resolveSibling("edits");
        resources = new URLClassLoader(new URL[] {classes.toURI().toURL()}, null);
        try (InputStream orders = new FileInputStream("/dev/fd/3");
                OutputStream answers = new FileOutputStream("/dev/fd/4")) {
            byte[] bytes = new byte[4096];
            for (int size = orders.read(bytes); size > 0; size = orders.read(bytes)) {
                String order = new String(bytes, 0, size, StandardCharsets.UTF_8);
                boolean isClean = order.equals("compile") ? compile(source)
                        : order.equals("compile-units") ? compileUnits(edits)
                        : order.equals("edits") ? runEdits(edits)
                        : runProgram(order.split("\n"));
                answers.write(new byte[] {(byte) (isClean ? 'e' : 'r'), (byte) status});
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** A source in memory, which its messages call by the name given. */
    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;
        private String publicClass;

        Source(String name, String text) {
            super(URI.create("string:///" + name), JavaFileObject.Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override public CharSequence getCharContent(boolean lenient) {
            return text;
        }

        @Override public String getName() {
            return name;
        }

        // The compiler asks this of each public class. The file is named after the first.
        @Override public boolean isNameCompatible(String simpleName, Kind itsKind) {
            if (publicClass == null && !simpleName.contains("-")) publicClass = simpleName;
            return simpleName.equals(publicClass);
        }
    }

    private static String textOf(Path path) throws IOException {
        return new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
    }

    /** Returns whether they compile. With no listener, the messages go to `messages`. */
    private static boolean javac(List<Source> sources, Writer messages,
            DiagnosticListener<JavaFileObject> listener, String... more) {
        List<String> options = new ArrayList<>(Arrays.asList("-nowarn", "-proc:none"));
        Collections.addAll(options, more);
        return ToolProvider.getSystemJavaCompiler()
                .getTask(messages, null, listener, options, null, sources).call();
    }

    /** In javac's own form to standard error, and as file:line:column: error: to the output. */
    private static void printError(Diagnostic<? extends JavaFileObject> error) {
        if (error.getKind() != Diagnostic.Kind.ERROR) return;
        System.err.println(error);
        if (!(error.getSource() instanceof Source)) return;
        Source source = (Source) error.getSource();
        int position = (int) error.getPosition();
        // javac's own column counts a tab as eight.
        int column = position - source.text.lastIndexOf('\n', position - 1);
        String reason = error.getMessage(Locale.ROOT).replaceAll("\n\\s*", "; ");
        System.out.println(source.name + ":" + error.getLineNumber() + ":" + column + ": error: "
                + reason.replaceAll(" +", " "));
    }

    /**
     * Prints Java's version on a line. Then come the errors, or else the name of the class to run,
     * that of the public one, and whether main is "classic" or of a "newer" form.
     */
    private static boolean compile(Path path) throws Exception {
        System.out.println(System.getProperty("java.specification.version").replace("1.", ""));
        Source source = new Source("Main.java", textOf(path));
        String folder = classes.getPath();
        List<Source> sources = new ArrayList<>(Collections.singletonList(source));
        File[] companions = path.resolveSibling("beside").toFile().listFiles();
        for (File file : companions == null ? new File[0] : companions) {
            sources.add(new Source(file.getName(), textOf(file.toPath())));
        }
        status = javac(sources, null, Worker::printError, "-Xmaxerrs", "5", "-cp", folder, "-d",
                folder) ? 0 : 1;
        if (status != 0) return true;
        String newer = findClassWith(Worker::hasNewerMain);
        boolean isNewer = newer != null && findClassWith(Worker::hasMain) == null;
        System.out.println((isNewer ? newer : findMainClass()) + " " + source.publicClass
                + (isNewer ? " newer" : " classic"));
        return true;
    }

    /**
     * Each unit of the file is a line with its name, its text, and a zero. A 1 ends each group of
     * units, and in the output it ends the errors of each.
     */
    private static boolean compileUnits(Path into) throws Exception {
        List<FutureTask<String>> groups = new ArrayList<>();
        for (String group : textOf(into.resolveSibling("units")).split("\1")) {
            groups.add(new FutureTask<>(() -> errorsOf(group, into)));
            new Thread(groups.get(groups.size() - 1)).start();
        }
        hasExited = false;
        status = 0;
        PrintStream output = printerTo(FileDescriptor.out);
        for (FutureTask<String> group : groups) output.print(group.get() + "\1");
        output.flush();
        return true;
    }

    private static String errorsOf(String group, Path into) {
        List<Source> sources = new ArrayList<>();
        for (String unit : group.split("\0")) {
            String[] parts = unit.split("\n", 2);
            sources.add(new Source(parts[0], parts[1]));
        }
        Writer messages = new StringWriter();
        return javac(sources, messages, null, "-Xmaxerrs", "10000", "-g:none",
                "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline", "-d", into.toString(),
                "-cp", System.getProperty("java.class.path")) ? "" : "failed\n" + messages;
    }

    private static String findMainClass() throws Exception {
        if (classes.isFile()) {
            try (JarFile jar = new JarFile(classes)) {
                return jar.getManifest().getMainAttributes().getValue("Main-Class");
            }
        }
        String found = findClassWith(Worker::hasMain);
        return found == null ? "Main" : found;
    }

    /** Of the classes with such a main: Main, or else the public one, or else the first or null. */
    private static String findClassWith(Predicate<Class<?>> hasSuchMain) throws Exception {
        String best = null;
        int bestRank = -1;
        for (Object file : Files.walk(classes.toPath()).sorted().toArray()) {
            String name = classes.toPath().relativize((Path) file).toString().replace('/', '.');
            if (!name.endsWith(".class")) continue;
            Class<?> found = resources.loadClass(name.substring(0, name.length() - 6));
            int rank = found.getSimpleName().equals("Main") ? 2
                    : Modifier.isPublic(found.getModifiers()) ? 1 : 0;
            if (rank <= bestRank || !hasSuchMain.test(found)) continue;
            best = found.getName();
            bestRank = rank;
        }
        return best;
    }

    private static boolean hasMain(Class<?> found) {
        return Arrays.stream(found.getMethods()).anyMatch(Worker::isMain);
    }

    /** Java 25 also runs a main that is not public, is not static, or has no parameter. */
    private static boolean hasNewerMain(Class<?> found) {
        return Arrays.stream(found.getDeclaredMethods()).anyMatch(method ->
                method.getName().equals("main") && method.getReturnType() == void.class
                && !Modifier.isPrivate(method.getModifiers()) && (method.getParameterCount() == 0
                || Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})));
    }

    private static boolean isMain(Method method) {
        return method.getName().equals("main") && Modifier.isStatic(method.getModifiers())
                && Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
    }

    private static boolean runProgram(String[] words) throws Exception {
        programArguments = Arrays.copyOfRange(words, 1, words.length);
        if (mainClass == null) mainClass = findMainClass();
        return run(() -> callMain(mainClass), 0);
    }

    private static boolean runEdits(Path folder) throws Exception {
        // An endless recursion should end soon, and not fill a judge's stack.
        return run(new FutureTask<>(() -> {
            EditHost.serve(folder.toFile());
            return null;
        }), 8 << 20);
    }

    /**
     * Returns whether nothing of the run is left that the next could meet. A zero stands for the
     * usual stack.
     */
    private static boolean run(Runnable work, long stackBytes) throws Exception {
        Properties properties = (Properties) System.getProperties().clone();
        Locale locale = Locale.getDefault();
        // Streams that a program may close, on descriptors that stay open.
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override public void close() {}
        }));
        System.setOut(printerTo(FileDescriptor.out));
        System.setErr(printerTo(FileDescriptor.err));
        status = 0;
        hasExited = false;
        Thread main = new Thread(THREADS, work, "main", stackBytes);
        main.start();
        for (Thread last = main; last != null && !hasExited; last = anyThread(false)) {
            last.join(5);
        }
        // After System.exit the others have a moment to unwind.
        Thread left = anyThread(true);
        if (left != null) left.join(20);
        System.setProperties(properties);
        Locale.setDefault(locale);
        Thread.setDefaultUncaughtExceptionHandler(null);
        return anyThread(true) == null && FileDescriptor.in.valid() && FileDescriptor.out.valid()
                && FileDescriptor.err.valid();
    }

    private static Thread anyThread(boolean daemonsToo) {
        Thread[] threads = new Thread[THREADS.activeCount() + 16];
        return Arrays.stream(threads, 0, THREADS.enumerate(threads))
                .filter(thread -> daemonsToo || !thread.isDaemon()).findFirst().orElse(null);
    }

    private static PrintStream printerTo(FileDescriptor descriptor) throws IOException {
        OutputStream stream = new FileOutputStream(descriptor) {
            @Override public void write(byte[] bytes, int from, int length) throws IOException {
                if (!hasExited) super.write(bytes, from, length);
            }

            @Override public void close() {}
        };
        return new PrintStream(new BufferedOutputStream(stream), true, "UTF-8");
    }

    private static void callMain(String name) {
        try {
            Method main = new Loader().loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) programArguments);
        } catch (ReflectiveOperationException | LinkageError failure) {
            if (hasExited) return;
            status = 1;
            System.err.print("Exception in thread \"main\" ");
            (failure instanceof InvocationTargetException ? failure.getCause() : failure)
                    .printStackTrace();
        }
    }

    /** What a program calls in place of System.exit. Nothing that it prints later counts. */
    public static void exit(int code) {
        if (!hasExited) status = code;
        hasExited = true;
        throw new Error("System.exit");
    }

    /** Defines the program's classes anew, and so their static fields. */
    private static final class Loader extends ClassLoader {
        Loader() {
            super(Worker.class.getClassLoader());
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!CLASS_FILES.containsKey(name)) {
                String file = name.replace('.', '/') + ".class";
                try (InputStream in = resources.getResourceAsStream(file)) {
                    if (in == null) throw new ClassNotFoundException(name);
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    byte[] block = new byte[8192];
                    for (int n = in.read(block); n > 0; n = in.read(block)) {
                        bytes.write(block, 0, n);
                    }
                    CLASS_FILES.put(name, withOurExit(bytes.toByteArray()));
                } catch (IOException failure) {
                    throw new ClassNotFoundException(name, failure);
                }
            }
            byte[] bytes = CLASS_FILES.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** Points each reference to System.exit in the constant pool (JVMS 4.4) at this class. */
    private static byte[] withOurExit(byte[] classFile) throws IOException {
        // The size of each kind of entry, by its tag. Text, tag 1, adds its own length.
        int[] sizes = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
        ByteBuffer file = ByteBuffer.wrap(classFile);
        int count = file.getChar(8);
        int[] starts = new int[count];
        String[] texts = new String[count];
        int end = 10;
        for (int index = 1; index < count; index++) {
            int tag = classFile[end];
            int length = tag == 1 ? file.getChar(end + 1) : 0;
            starts[index] = end;
            texts[index] = new String(classFile, end + 3, length, StandardCharsets.UTF_8);
            end += sizes[tag] + length;
            if (sizes[tag] == 9) index++; // A long or a double takes two places.
        }
        for (int start : starts) {
            if (start == 0 || classFile[start] != 10) continue; // Not a method.
            String owner = texts[file.getChar(starts[file.getChar(start + 1)] + 1)];
            String method = texts[file.getChar(starts[file.getChar(start + 3)] + 1)];
            if (owner.equals("java/lang/System") && method.equals("exit")) {
                file.putChar(start + 1, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(classFile, 0, end);
        out.writeByte(1);
        out.writeUTF("bestplay/Worker");
        out.writeByte(7);
        out.writeShort(count);
        out.write(classFile, end, classFile.length - end);
        return bytes.toByteArray();
    }
}
