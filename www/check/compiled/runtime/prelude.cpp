// What the rewritten solution calls. Any other header comes after it, lest it take one of its names.
#include <string>
#include <vector>

namespace bfs_puzzle {
enum Kind { PUT, TAKE, CALL, TEST, RETURN, LINE };
struct Numbers { int values[8], count; };
static bool isRecording, isDetailed;
template <class T> void flatten(Numbers& numbers, const T& value, int nesting);
static void note(int kind, int site, int key, const Numbers& numbers);
static int keyOf(const void* container);

template <class... T> Numbers numbersOf(const T&... values) {
    Numbers numbers{};
    (flatten(numbers, values, 0), ...);
    return numbers;
}

/** Stands in for a container of the standard library, for one call. */
template <class Q> struct Watched {
    using Entry = typename Q::value_type;
    int site;
    Q& queue;
    template <class T> T seen(int kind, T&& entry) {
        if (isRecording) note(kind, site, keyOf(&queue), numbersOf(entry));
        return static_cast<T&&>(entry);
    }
    void push(Entry entry) { queue.push(std::move(seen(PUT, entry))); }
    void push_back(Entry entry) { queue.push_back(std::move(seen(PUT, entry))); }
    void push_front(Entry entry) { queue.push_front(std::move(seen(PUT, entry))); }
    template <class... T> void emplace(T&&... parts) { push(Entry(static_cast<T&&>(parts)...)); }
    template <class... T> void emplace_back(T&&... parts) { push_back(Entry(static_cast<T&&>(parts)...)); }
    template <class... T> void emplace_front(T&&... parts) { push_front(Entry(static_cast<T&&>(parts)...)); }
    decltype(auto) front() { return seen(TAKE, queue.front()); }
    decltype(auto) back() { return seen(TAKE, queue.back()); }
    decltype(auto) top() { return seen(TAKE, queue.top()); }
};

template <class Q, class = void> constexpr bool isList = false;
template <class Q> constexpr bool isList<Q, std::void_t<typename Q::container_type>> = true;
template <class Q> constexpr bool isList<Q, std::void_t<decltype(std::declval<Q&>().resize(0), std::declval<Q&>().emplace_back(std::declval<typename Q::value_type>()))>> = true;

struct Frame { int caller, outer; Frame(); ~Frame(); };

struct Recorder {
    void ran(int site);
    template <class... T> void called(int site, const T&... values);
    template <class T> void answer(const T& value);
    void returns(int site) { if (isRecording) note(RETURN, site, 0, {}); }
    template <class... T> bool test(int site, bool outcome, const T&... values) {
        if (isDetailed) note(TEST, site, outcome, numbersOf(values...));
        return outcome;
    }
    template <class... T> void each(int site, const void* container, const T&... values) {
        if (isRecording) note(TAKE, site, keyOf(container), numbersOf(values...));
    }
    template <class T> T pass(int kind, int site, const void* container, T&& value) {
        if (isRecording) note(kind, site, keyOf(container), kind == RETURN ? Numbers{} : numbersOf(value));
        return static_cast<T&&>(value);
    }
    template <class Q> decltype(auto) watch(int site, Q& queue) {
        if constexpr (isList<Q>) return Watched<Q>{site, queue};
        else return (queue);
    }
};
}
static bfs_puzzle::Recorder Bfs_;
