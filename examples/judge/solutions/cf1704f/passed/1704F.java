package codeforces.round1704; // must go

import java.io.*;

class Helper {}

public final class ColouringGame {
    public static void main(String[] args) throws IOException {
        int[] g = new int[87];
        for (int n = 2; n < 87; n++) {
            int seen = 0;
            for (int i = 0; i <= n - 2; i++) seen |= 1 << (g[i] ^ g[n - 2 - i]);
            g[n] = Integer.numberOfTrailingZeros(~seen);
        }
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (int t = Integer.parseInt(in.readLine()); t > 0; t--) {
            int n = Integer.parseInt(in.readLine()), lead = 0, xor = 0, run = 0;
            String row = in.readLine();
            for (int i = 0; i < n; i++) {
                lead += row.charAt(i) == 'R' ? 1 : -1;
                run++;
                if (i + 1 == n || row.charAt(i) == row.charAt(i + 1)) {
                    xor ^= g[run < 53 ? run : 53 + (run - 53) % 34];
                    run = 0;
                }
            }
            out.append(lead > 0 || (lead == 0 && xor != 0) ? "Alice\n" : "Bob\n");
        }
        System.out.print(out);
    }
}
