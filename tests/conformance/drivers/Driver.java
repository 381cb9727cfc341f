// Runs Java programs in one JVM. batch.hpp has the protocol.
import java.io.File;
import java.io.FileInputStream;
import java.net.URL;
import java.net.URLClassLoader;

public class Driver {
    public static void main(String[] words) throws Exception {
        URL[] classes = {new File("classes").toURI().toURL()};
        for (int at = 0; at + 1 < words.length; at += 2) {
            // A new loader has the program's static fields as they start.
            try (var loader = new URLClassLoader(classes, null);
                    var input = new FileInputStream(words[at + 1])) {
                System.setIn(input);
                loader.loadClass("program" + words[at] + ".Main")
                        .getMethod("main", String[].class)
                        .invoke(null, (Object) new String[0]);
            }
            System.out.print('\f');
        }
        System.out.flush();
    }
}
