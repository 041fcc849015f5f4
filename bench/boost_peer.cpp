// Prints the time of the quickest route from node 0 within a budget, by Boost's r_c_shortest_paths.
// Its arguments are a file of `from,to,cost,time` with a header, the goal, and the budget.
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/r_c_shortest_paths.hpp>
#include <cstdio>
#include <fstream>
#include <string>

struct Arc {
    int index, cost, time;
};
using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Arc>;
using Edge = Graph::edge_descriptor;
// The time and then the cost, which is the order in which labels are extended.
using Spent = std::pair<long, long>;

int main(int, char** argv) {
    std::ifstream file(argv[1]);
    const long goal = std::stol(argv[2]), budget = std::stol(argv[3]);
    Graph graph;
    int from, to, cost, time, count = 0;
    for (std::string line; std::getline(file, line);) {
        if (std::sscanf(line.c_str(), "%d,%d,%d,%d", &from, &to, &cost, &time) == 4)
            add_edge(from, to, Arc{count++, cost, time}, graph);
    }

    auto extend = [&](const Graph& graph, Spent& next, const Spent& last, Edge edge) {
        next = {last.first + graph[edge].time, last.second + graph[edge].cost};
        return next.second <= budget;
    };
    auto dominates = [](const Spent& one, const Spent& other) {
        return one.first <= other.first && one.second <= other.second;
    };
    std::vector<std::vector<Edge>> routes;
    std::vector<Spent> totals;
    boost::r_c_shortest_paths(graph, get(boost::vertex_index, graph), get(&Arc::index, graph), 0, goal, routes, totals,
                              Spent{0, 0}, extend, dominates);
    std::printf("%ld\n", std::min_element(totals.begin(), totals.end())->first);
}
