// Runs the solution in a process of its own, so that its globals are fresh and a crash ends only that.
#include <chrono>
#include <cstdio>
#include <cstdlib>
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
#include <sys/wait.h>
#include <unistd.h>
#undef read
#undef write
#else
#include <csignal>
#endif

namespace bfs_puzzle {
enum Ending { WHOLE, OTHER, THREW, TIMED_OUT, NO_MEMORY, NO_START };
using Rows = std::vector<std::string>;
using Integers = std::vector<int>;
struct Settings { int cap, detail, halts, ms; };
/** It outlives a crash. */
struct Result { int ending, value, site, ms, isCut, length; char text[101]; int events[1]; };
/** The solution's globals may call its functions before any run. */
static Result outside;
static Result* result = &outside;
static Settings settings;
static long long statements = 1LL << 62, deadline = 1LL << 62;
static std::vector<const void*> keys{nullptr};
static int current, depth, calls[2];
static std::string program, exchange;

static long long now() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

static size_t sizeFor(int events) { return sizeof(Result) + sizeof(int) * 14 * events; }

[[noreturn]] static void finish(int ending, const std::string& text = "") {
    result->ending = ending;
    text.copy(result->text, 100);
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

void Recorder::ran(int site) {
    result->site = current = site;
    if (--statements < 0) cut();
    if ((statements & 0xffff) == 0 && now() > deadline) finish(TIMED_OUT);
    if (isDetailed) note(LINE, site, 0, {});
}

Frame::Frame() : caller(calls[0]), outer(calls[1]) {
    calls[1] = caller;
    calls[0] = depth++ > 0 ? current : 0;
}

Frame::~Frame() {
    current = calls[0];
    calls[0] = caller, calls[1] = outer, depth--;
    if (current && !std::uncaught_exceptions()) result->site = current;
}

template <class... T> void Recorder::called(int site, const T&... values) {
    if (isRecording) note(CALL, site, depth, numbersOf(values...));
}

template <class T> void Recorder::answer(const T& value) {
    result->ms = now() - deadline + settings.ms;
    if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) {
        char text[32];
        std::snprintf(text, sizeof text, "%.15g", double(value));
        const bool isWhole = double(value) >= -2147483648.0 && double(value) <= 2147483647.0 && T(int(value)) == value;
        result->value = isWhole ? int(value) : 1;
        finish(isWhole ? WHOLE : OTHER, isWhole ? "" : text);
    } else if constexpr (std::is_same_v<T, bool>) finish(OTHER, value ? "true" : "false");
    else if constexpr (std::is_convertible_v<T, std::string>) finish(OTHER, '"' + std::string(value) + '"');
    else finish(OTHER, "{...}");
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
        const long long whole = static_cast<long long>(value), most = 1 << 29;
        numbers.values[numbers.count++] = whole > most ? most : whole < -most ? -most : whole;
    } else if constexpr (std::is_pointer_v<T>) {
        if constexpr (hasFields<std::remove_pointer_t<T>>) if (value && nesting == 0) flatten(numbers, *value, 0);
    } else if constexpr (hasFields<T>) value.bfs_fields(numbers, nesting + 1);
    else if constexpr (std::is_same_v<T, std::string>) return;
    else if constexpr (isRange<T>) {
        if (std::size(value) <= 8) for (const auto& part : value) flatten(numbers, part, nesting + 1);
    } else if constexpr (isTuple<T>) std::apply([&](const auto&... parts) { (flatten(numbers, parts, nesting + 1), ...); }, value);
}

[[noreturn]] static void call(const Rows& rows) {
#ifdef _WIN32
    const char* nowhere = "NUL";
#else
    const char* nowhere = "/dev/null";
#endif
    if (!std::freopen(nowhere, "w", stdout) || !std::freopen(nowhere, "w", stderr)) std::fclose(stdout);
    // A failed stream formats nothing, so that printing does not make a solution too slow.
    std::cin.setstate(std::ios::failbit);
    std::cout.setstate(std::ios::failbit);
    std::cerr.setstate(std::ios::failbit);
    isRecording = settings.cap > 0;
    isDetailed = settings.detail;
    statements = settings.halts ? 20LL * settings.cap : 1LL << 62;
    deadline = now() + settings.ms;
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
static void runApart(const Rows& rows) {
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        const rlimit memory{1UL << 30, 1UL << 30}, core{0, 0};
        setrlimit(RLIMIT_CORE, &core);
#ifndef BFS_SANITIZED
        setrlimit(RLIMIT_AS, &memory);
#endif
        alarm(settings.ms / 1000 + 1);
        call(rows);
    }
    int status = 0;
    std::string text = "fork() failed";
    if (child < 0 || waitpid(child, &status, 0) < 0) result->ending = NO_START;
    else if (result->ending >= 0) return;
    else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) result->ending = TIMED_OUT;
    else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) result->ending = NO_MEMORY;
    else {
        result->ending = THREW;
        text = WIFSIGNALED(status) ? signalName(WTERMSIG(status)) : "exited with status " + std::to_string(WEXITSTATUS(status));
    }
    text.copy(result->text, 100);
}
#else
/** Without fork, as on Windows, the program starts itself again, and the two share a file. */
static void runApart(const Rows& rows) {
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
        *result = Result{THREW, 0, 0, 0, 0, 0, "", {0}};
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
    for (int number : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) std::signal(number, [](int it) { finish(THREW, signalName(it)); });
    call(rows);
}
#endif

static Integers run(const Rows& rows, Settings wanted) {
    settings = wanted;
    const size_t size = sizeFor(settings.cap);
#ifdef BFS_FORKS
    result = static_cast<Result*>(mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0));
#else
    result = static_cast<Result*>(std::calloc(1, size));
#endif
    result->ending = -1;
    runApart(rows);
    const std::string text = result->text;
    Integers all{result->ending, result->value, -result->site, result->ms, result->isCut, int(text.size())};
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
