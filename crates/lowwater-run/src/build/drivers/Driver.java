// Calls a Java solution in any judge's form. language.rs describes the protocol.
package lowwater;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

public class Driver {
    /** What LeetCode supplies beyond the standard library. */
    public static class Supplied {
        public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
            public Pair(K key, V value) { super(key, value); }
        }
    }

    public static void main(String[] args) {
        Runnable work = () -> {
            try {
                if (args.length == 0) find("main").invoke(null, (Object) args);
                else answer(args[0], args[1], args[2]);
            } catch (Throwable thrown) {
                Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
                System.err.println("\nlowwater: uncaught");
                System.err.println(cause);
                Arrays.stream(cause.getStackTrace())
                    .filter(frame -> "solution.java".equals(frame.getFileName()))
                    .limit(5)
                    .forEach(frame -> System.err.println("    at ".concat(frame.toString())));
                System.exit(1);
            }
        };
        new Thread(null, work, "solution", 256 << 20).start();
    }

    /** The method of this name: in Solution if it is there, and otherwise in any class. */
    static Method find(String name) throws Exception {
        String[] files = new File(System.getProperty("java.class.path")).list();
        Arrays.sort(files, Comparator.comparing(file -> !file.equals("Solution.class") && !file.endsWith("$Solution.class")));
        for (String file : files) {
            if (!file.endsWith(".class")) continue;
            Method[] methods = Class.forName(file.replace(".class", ""), false, Driver.class.getClassLoader()).getDeclaredMethods();
            // A helper may overload the name, with more parameters.
            Arrays.sort(methods, Comparator.comparing(Method::getParameterCount));
            for (Method method : methods) {
                if (!method.getName().equals(name)) continue;
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException("no class has a method ".concat(name));
    }

    /** A new object of this class. An inner class needs one of the class around it. */
    static Object create(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }

    static void answer(String name, String inputPath, String answersPath) throws Exception {
        StreamTokenizer input = new StreamTokenizer(new BufferedReader(new FileReader(inputPath)));
        PrintStream answers = new PrintStream(new FileOutputStream(answersPath), true);
        OutputStream nowhere = new OutputStream() {
            public void write(int ignored) {}
            public void write(byte[] ignored, int from, int length) {}
        };
        boolean isHeard = System.getenv("LOWWATER_OUTPUT") != null;
        System.setOut(new PrintStream(isHeard ? new FileOutputStream(FileDescriptor.out) : nowhere, true, "UTF-8"));
        Method method = find(name);
        // A class that cannot be made has failed to load, and has not crashed on a grid.
        create(method.getDeclaringClass());
        answers.println("ready");
        for (int count = next(input); count > 0; count--) {
            int rows = next(input), cols = next(input);
            int[][] grid = new int[rows][cols];
            for (int[] row : grid)
                for (int col = 0; col < cols; col++) row[col] = next(input);
            Object[] arguments = method.getParameterCount() == 1 ? new Object[] {grid}
                : method.getParameterTypes()[0] == int.class ? new Object[] {rows, cols, grid}
                : new Object[] {grid, rows, cols};
            answers.println(method.invoke(create(method.getDeclaringClass()), arguments));
        }
    }

    static int next(StreamTokenizer input) throws IOException {
        input.nextToken();
        return (int) input.nval;
    }
}
