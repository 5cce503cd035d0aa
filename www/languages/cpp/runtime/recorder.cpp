// Runs the solution in a process of its own, so that its globals are fresh and a crash ends only that.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <stdexcept>
#include <tuple>
#if __has_include(<sys/wait.h>) && !defined(BFS_WITHOUT_FORK)
#define BFS_FORKS
// Solutions have globals of these names.
#define link bfs_link
#define dup bfs_dup
#define pipe bfs_pipe
#define access bfs_access
#define read bfs_read
#define write bfs_write
#define pause bfs_pause
#define wait bfs_wait
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#undef read
#undef write
#else
#include <csignal>
#endif

namespace bfs_puzzle {
enum Ending { WHOLE, OTHER, THREW, TIMED_OUT, NO_MEMORY, UNFINISHED, NO_START };
using Rows = std::vector<std::string>;
using Integers = std::vector<int>;
struct Settings { int cap, detail, halts, ms; };
/** It outlives a crash. */
struct Result { int ending, value, site, ms, isCut, length; long long work; char text[BFS_MOST_TEXT + 1], printed[1025]; int events[1]; };
/** The solution's globals may call its functions before any run. */
static Result outside;
static Result* result = &outside;
static Settings settings;
static long long notedWork, statements = 1LL << 62, deadline = 1LL << 62, closingTime = 1LL << 62;
static std::vector<const void*> keys{nullptr};
static int current, depth, calls[2];
static std::string program, exchange;

static long long now() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

static long long processorMs() { return std::clock() * 1000LL / CLOCKS_PER_SEC; }

static Rows split(const std::string& text, char separator) {
    Rows parts(1);
    for (char letter : text) {
        if (letter == separator) parts.emplace_back();
        else parts.back() += letter;
    }
    return parts;
}

static size_t sizeFor(int events) { return sizeof(Result) + sizeof(int) * 14 * events; }

[[noreturn]] static void finish(int ending, const std::string& text = "") {
    result->ending = ending;
    text.copy(result->text, BFS_MOST_TEXT);
#ifndef BFS_FORKS
    std::FILE* file = std::fopen(exchange.c_str(), "wb");
    std::fwrite(result, 1, sizeof(Result) + sizeof(int) * result->length, file);
    std::fclose(file);
#endif
    std::_Exit(0);
}

static std::string signalName(int number) {
    return number == SIGSEGV ? "SIGSEGV" : number == SIGFPE ? "SIGFPE" : number == SIGILL ? "SIGILL"
         : number == SIGABRT ? "SIGABRT" : "signal " + std::to_string(number);
}

/** The standard library prints which of its own checks failed before it aborts. */
static std::string crashName(int number) {
    const std::string printed(result->printed, 1024);
    const size_t at = number == SIGABRT ? printed.find("Assertion '") : printed.npos;
    const std::string check = at == printed.npos ? "" : printed.substr(at, printed.find(" failed", at) - at);
    if (check.find("empty()") != check.npos) return "empty-container";
    return check.find("size()") != check.npos ? "index-out-of-bounds" : signalName(number);
}

static void cut() {
    result->isCut = 1;
    isRecording = isDetailed = false;
    if (settings.halts) finish(TIMED_OUT);
}

static int keyOf(const void* container) {
    for (size_t key = keys.size(); key-- > 0;) if (keys[key] == container) return key;
    keys.push_back(container);
    return keys.size() - 1;
}

static void note(int kind, int site, int key, const Numbers& numbers) {
    if (numbers.count == 0 && kind <= TAKE) return;
    if (--settings.cap < 0) return cut();
    int* end = result->events + result->length;
    for (int field : {kind, site, calls[0], calls[1], key, numbers.count}) *end++ = field;
    for (int i = 0; i < numbers.count; i++) *end++ = numbers.values[i];
    result->length += 6 + numbers.count;
}

static void addWork(long long work) { result->work += work; }

void Recorder::at(int site) { result->site = current = site; }

void Recorder::ran(int site) {
    result->site = current = site;
    if (--statements < 0) cut();
    if ((statements & 0xffff) == 0 && processorMs() > deadline) finish(TIMED_OUT);
    if (isDetailed) tell(STEP, site, result->work - notedWork);
    notedWork = result->work;
}

/** Left to the compiler, this would crash at some innocent line. */
void Recorder::fellOff(int site) {
    ran(site);
    finish(THREW, "missing-return");
}

Frame::Frame() : caller(calls[0]), outer(calls[1]) {
    calls[1] = caller;
    calls[0] = depth++ > 0 ? current : 0;
    result->site = current = 0;
    addWork(1);
}

Frame::~Frame() {
    current = calls[0];
    calls[0] = caller, calls[1] = outer, depth--;
    if (!std::uncaught_exceptions()) result->site = current;
}

template <class... T> void Recorder::called(int site, const T&... values) {
    if (isRecording) tell(CALL, site, depth, values...);
}

template <class T> void Recorder::answer(const T& value) {
    result->ms = processorMs() - deadline + settings.ms;
    if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) {
        char text[32];
        std::snprintf(text, sizeof text, "%.15g", double(value));
        const bool isWhole = double(value) >= -2147483648.0 && double(value) <= 2147483647.0 && T(int(value)) == value;
        result->value = isWhole ? int(value) : 1;
        finish(isWhole ? WHOLE : OTHER, isWhole ? "" : text);
    } else if constexpr (std::is_same_v<T, bool>) finish(OTHER, value ? "true" : "false");
    else if constexpr (std::is_convertible_v<T, std::string>) finish(OTHER, '"' + std::string(value) + '"');
    else if constexpr (std::is_same_v<T, std::vector<int>> || std::is_same_v<T, std::vector<long long>>) {
        std::string list;
        for (auto item : value) list += (list.empty() ? "" : ",") + std::to_string(item);
        int sum = 0;
        for (char it : list = '[' + list + ']') sum = (sum * 131 + it) % 1000003;
        result->value = 1000003 + sum;
        finish(WHOLE, list);
    } else finish(OTHER, "{...}");
}

template <class T, class = void> constexpr bool hasFields = false;
template <class T, class = void> constexpr bool isTuple = false;
template <class T, class = void> constexpr bool isRange = false;
template <class T> constexpr bool hasFields<T, std::void_t<decltype(&T::bfs_fields)>> = true;
template <class T> constexpr bool isTuple<T, std::void_t<decltype(std::tuple_size<T>::value)>> = true;
template <class T> constexpr bool isRange<T, std::void_t<decltype(std::end(std::declval<const T&>()), std::size(std::declval<const T&>()))>> = true;

template <class T> void flatten(Numbers& numbers, const T& value, int nesting) {
    if (numbers.count == 8 || nesting > 3) return;
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        long long whole = static_cast<long long>(value);
        const long long most = 1 << 29, halves = 1 << 28;
        if constexpr (std::is_floating_point_v<T>) if (value - whole == 0.5 || value - whole == -0.5) whole = halves + static_cast<long long>(2 * value);
        numbers.values[numbers.count++] = whole > most ? most : whole < -most ? -most : whole;
    } else if constexpr (std::is_pointer_v<T>) {
        if constexpr (hasFields<std::remove_pointer_t<T>>) if (value && nesting == 0) flatten(numbers, *value, 0);
    } else if constexpr (hasFields<T>) value.bfs_fields(numbers, nesting + 1);
    else if constexpr (std::is_same_v<T, std::string>) return;
    else if constexpr (isRange<T>) {
        if (std::size(value) <= 8) for (const auto& part : value) flatten(numbers, part, nesting + 1);
    } else if constexpr (isTuple<T>) std::apply([&](const auto&... parts) { (flatten(numbers, parts, nesting + 1), ...); }, value);
}

/** The text is empty for a large container, and for anything that has no numbers to show. */
template <class T> void saw(int site, const T& value) {
    std::string text;
    if constexpr (std::is_same_v<T, char>) text = {'\'', value, '\''};
    else if constexpr (std::is_same_v<T, std::string>) text = '"' + value + '"';
    else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::vector<bool>::reference>) text = value ? "true" : "false";
    else if constexpr (std::is_arithmetic_v<T>) text = std::to_string(value);
    else {
        Numbers parts{};
        flatten(parts, value, 0);
        for (int i = 0; i < parts.count && parts.count < 8; i++) text += (i ? ", " : "{") + std::to_string(parts.values[i]);
        if (!text.empty()) text += '}';
    }
    if (text.size() > 32) text.replace(31, text.npos, 1, 127);
    Numbers packed{{}, int(text.size() + 3) / 4};
    for (size_t i = 0; i < text.size(); i++) packed.values[i / 4] |= (text[i] & 128 ? '?' : text[i]) << 7 * (i % 4);
    note(SEEN, site, 0, packed);
}

[[noreturn]] static void call(const Rows& rows) {
#ifdef _WIN32
    const char* nowhere = "NUL";
#else
    const char* nowhere = "/dev/null";
#endif
    if (!std::freopen(nowhere, "w", stdout) || !std::freopen(nowhere, "w", stderr)) std::fclose(stdout);
    std::setvbuf(stderr, result->printed, _IOFBF, 1024);
    // A failed stream formats nothing, so that printing does not make a solution too slow.
    std::cin.setstate(std::ios::failbit);
    std::cout.setstate(std::ios::failbit);
    std::cerr.setstate(std::ios::failbit);
    isRecording = settings.cap > 0;
    isDetailed = settings.detail;
    statements = settings.halts ? 20LL * settings.cap : 1LL << 62;
    deadline = processorMs() + settings.ms;
    try {
        bfs_call(rows);
    } catch (const std::bad_alloc&) {
        finish(NO_MEMORY);
    } catch (const std::out_of_range& error) {
        finish(THREW, std::string("std::out_of_range: ") + error.what());
    } catch (const std::exception& error) {
        finish(THREW, error.what());
    } catch (...) {
    }
    finish(THREW, "an exception");
}

#ifdef BFS_FORKS
static void startTimer(decltype(ITIMER_REAL) kind, long long ms) {
    itimerval timer{};
    ms = ms < 1 ? 1 : ms > 9999999 ? 9999999 : ms;
    timer.it_value.tv_sec = ms / 1000;
    timer.it_value.tv_usec = ms % 1000 * 1000;
    setitimer(kind, &timer, nullptr);
}

static void runApart(const Rows& rows, int stackMegabytes) {
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        rlimit memory{1UL << 30, 1UL << 30}, core{0, 0}, stack{};
        setrlimit(RLIMIT_CORE, &core);
#ifndef BFS_SANITIZED
        setrlimit(RLIMIT_AS, &memory);
#endif
        getrlimit(RLIMIT_STACK, &stack);
        stack.rlim_cur = rlim_t(stackMegabytes) << 20;
        if (stack.rlim_cur > stack.rlim_max) stack.rlim_cur = stack.rlim_max;
        setrlimit(RLIMIT_STACK, &stack);
        startTimer(ITIMER_PROF, settings.ms);
        startTimer(ITIMER_REAL, closingTime - now());
        call(rows);
    }
    int status = 0;
    std::string text = "fork() failed";
    if (child < 0 || waitpid(child, &status, 0) < 0) result->ending = NO_START;
    else if (result->ending >= 0) return;
    else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) result->ending = TIMED_OUT;
    else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) result->ending = UNFINISHED;
    else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) result->ending = NO_MEMORY;
    else {
        result->ending = THREW;
        text = WIFSIGNALED(status) ? crashName(WTERMSIG(status)) : "exited with status " + std::to_string(WEXITSTATUS(status));
    }
    text.copy(result->text, 100);
}
#else
/** Without fork, as on Windows, the program starts itself again, and the two share a file. */
static void runApart(const Rows& rows, int) {
    exchange = "bfs-puzzle.tmp";
    std::FILE* file = program.empty() ? nullptr : std::fopen(exchange.c_str(), "wb");
    result->ending = NO_START;
    if (!file) return;
    std::fprintf(file, "%d %d %d %d", settings.cap, settings.detail, settings.halts, settings.ms);
    for (const std::string& row : rows) std::fprintf(file, " %s", row.c_str());
    std::fclose(file);
    const int status = std::system(('"' + program + "\" " + exchange).c_str());
    file = std::fopen(exchange.c_str(), "rb");
    if (status != 0 || std::fread(result, 1, sizeFor(settings.cap), file) < sizeof(Result)) {
        std::memset(result, 0, sizeof(Result));
        result->ending = THREW;
        ("exited with status " + std::to_string(status)).copy(result->text, 100);
    }
    std::fclose(file);
    std::remove(exchange.c_str());
}

static void runAsChild(const char* path) {
    std::FILE* file = std::fopen((exchange = path).c_str(), "rb");
    if (!file || std::fscanf(file, "%d %d %d %d", &settings.cap, &settings.detail, &settings.halts, &settings.ms) < 4) return;
    Rows rows;
    for (char row[1025]; std::fscanf(file, "%1024s", row) == 1;) rows.push_back(row);
    std::fclose(file);
    result = static_cast<Result*>(std::calloc(1, sizeFor(settings.cap)));
    for (int number : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) std::signal(number, [](int it) { finish(THREW, crashName(it)); });
    call(rows);
}
#endif

static Integers attempt(const Rows& rows, Settings wanted, int stackMegabytes) {
    settings = wanted;
    const size_t size = sizeFor(settings.cap);
#ifdef BFS_FORKS
    result = static_cast<Result*>(mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0));
#else
    result = static_cast<Result*>(std::calloc(1, size));
#endif
    result->ending = -1;
    runApart(rows, stackMegabytes);
    const std::string text = result->text;
    const int work = result->work < 2147483647 ? result->work : 2147483647;
    Integers all{result->ending, result->value, -result->site, result->ms, result->isCut, work, 0, int(text.size())};
    all.insert(all.end(), text.begin(), text.end());
    all.insert(all.end(), result->events, result->events + result->length);
#ifdef BFS_FORKS
    munmap(result, size);
#else
    std::free(result);
#endif
    result = &outside;
    return all;
}

static bool isSegfault(const Integers& all) {
    return all[0] == THREW && std::string(all.begin() + 8, all.begin() + 8 + all[7]) == "SIGSEGV";
}

/** A segmentation fault that a large stack cures was an overflow. */
static Integers run(const Rows& rows, Settings wanted) {
#ifdef BFS_SANITIZED
    return attempt(rows, wanted, 64);
#endif
    const Integers usual = attempt(rows, wanted, 8);
    if (!isSegfault(usual)) return usual;
    Integers large = attempt(rows, wanted, 64);
    large[6] = !isSegfault(large);
    return large;
}

static void start();
}

// Weak, so that the judge's own takes its place.
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((weak))
#endif
int main(int count, char** words) {
    bfs_puzzle::program = count > 0 ? words[0] : "";
#ifndef BFS_FORKS
    if (count > 1) bfs_puzzle::runAsChild(words[1]);
#endif
    bfs_puzzle::start();
}
