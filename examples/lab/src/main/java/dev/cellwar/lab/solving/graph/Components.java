package dev.cellwar.lab.solving.graph;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntStack;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A whole graph's strongly connected components, by Tarjan's algorithm without recursion. Each comes after all that
 * it leads to.
 */
public final class Components {
    private static final int DONE = Integer.MAX_VALUE;

    private final IntArrayList positions = new IntArrayList();
    private final IntArrayList starts = IntArrayList.from(0);
    private final BitSet cyclic = new BitSet();

    public Components(PositionGraph<?, ?> graph) {
        int[] visited = new int[graph.size()];
        int[] lowest = new int[graph.size()];
        int[] nextEdge = new int[graph.size()];
        BitSet leadsToItself = new BitSet();
        IntStack open = new IntStack();
        IntStack path = new IntStack();
        int visits = 0;
        for (int root = 0; root < graph.size(); root++) {
            if (visited[root] == 0) {
                path.push(root);
            }
            while (!path.isEmpty()) {
                int position = path.peek();
                if (visited[position] == 0) {
                    visited[position] = ++visits;
                    lowest[position] = visits;
                    nextEdge[position] = graph.firstEdgeFrom(position);
                    open.push(position);
                }
                if (nextEdge[position] < graph.endEdgeFrom(position)) {
                    int target = graph.target(nextEdge[position]);
                    if (visited[target] == 0) {
                        path.push(target);
                    } else {
                        lowest[position] = Math.min(lowest[position], lowest[target]);
                        nextEdge[position]++;
                        if (target == position) {
                            leadsToItself.set(position);
                        }
                    }
                } else if (lowest[path.pop()] == visited[position]) {
                    cyclic.set(count(), open.peek() != position || leadsToItself.get(position));
                    while (lowest[position] != DONE) {
                        lowest[open.peek()] = DONE;
                        positions.add(open.pop());
                    }
                    starts.add(positions.size());
                }
            }
        }
    }

    public int count() {
        return starts.size() - 1;
    }

    /** Returns a component's positions, those that were found later first. */
    public int[] positions(int component) {
        return Arrays.copyOfRange(positions.buffer, starts.get(component), starts.get(component + 1));
    }

    public boolean isCyclic(int component) {
        return cyclic.get(component);
    }

    /** Returns whether any position can come again. */
    public boolean hasCycle() {
        return !cyclic.isEmpty();
    }
}
