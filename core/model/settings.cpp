#include "core/model/settings.h"

#include "core/model/limits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>

namespace ql {

namespace {

constexpr double longestSeconds = 60.0 * limits::minutes;
constexpr double mostOrders = limits::orders;

template <class T>
std::optional<double> toNumber(const T& value) {
    if constexpr (requires { value.has_value(); }) {
        return value ? toNumber(*value) : std::nullopt;
    } else if constexpr (requires { value.count(); }) {
        return toSeconds(value);
    } else if constexpr (std::is_same_v<T, Rate>) {
        return value.perMinute();
    } else {
        return static_cast<double>(value);
    }
}

template <class T>
T fromNumber(std::optional<double> number) {
    if constexpr (requires(T value) { value.has_value(); }) {
        return number ? T{fromNumber<typename T::value_type>(number)} : T{};
    } else if constexpr (requires(T value) { value.count(); }) {
        return std::chrono::duration_cast<T>(fromSeconds(number.value()));
    } else if constexpr (std::is_same_v<T, Rate>) {
        return Rate::perMinute(number.value());
    } else {
        return static_cast<T>(number.value());
    }
}

/// `path` leads from the scenario to the field, one member at a time.
template <auto... path>
constexpr Setting field(std::string_view key, const Domain& domain) {
    return {key, domain, [](const Scenario& scenario) { return toNumber((scenario.*....*path)); },
            [](Scenario& scenario, std::optional<double> number) {
                auto& target = (scenario.*....*path);
                target = fromNumber<std::remove_reference_t<decltype(target)>>(number);
            }};
}

constexpr auto spacings = std::to_array<std::string_view>({"even", "batch", "random"});
constexpr auto timings = std::to_array<std::string_view>({"fixed", "random"});
constexpr auto backoffs = std::to_array<std::string_view>({"doubling", "fixed"});
constexpr auto poolKinds = std::to_array<std::string_view>({"leader_followers", "dispatcher"});
constexpr auto ranks = std::to_array<std::string_view>({"fifo", "lifo"});
constexpr auto whenFulls = std::to_array<std::string_view>({"refuse", "wait", "drop_oldest"});

} // namespace

constexpr Domain domains::moment{ValueKind::Seconds, 0, longestSeconds};
constexpr Domain domains::length{ValueKind::Seconds, 0.001, longestSeconds};
constexpr Domain domains::orderRate{ValueKind::Rate, 0, mostOrders};
constexpr Domain domains::workerRate{ValueKind::Rate, 0.001, mostOrders};
constexpr Domain domains::workerCount{ValueKind::Whole, 0, limits::workers};

bool Domain::contains(double value) const {
    const bool isWholeEnough = kind != ValueKind::Whole || std::floor(value) == value;
    const bool roundsToNothing = kind == ValueKind::Rate && value > 0 && value < 1.0 / Rate::scale;
    return value >= min && value <= max && isWholeEnough && !roundsToNothing; // False for NaN.
}

std::optional<int> Domain::decimals() const {
    if (kind == ValueKind::Number || kind == ValueKind::Share) {
        return std::nullopt;
    }
    if (kind == ValueKind::Rate) {
        return 3;
    }
    return kind == ValueKind::Seconds ? 6 : 0;
}

double Domain::rounded(double value) const {
    if (kind == ValueKind::Rate) {
        return Rate::perMinute(value).perMinute();
    }
    if (kind == ValueKind::Seconds) {
        return toSeconds(fromSeconds(value));
    }
    return decimals() ? std::floor(value) : value;
}

std::string_view Setting::section() const {
    const std::size_t dot = key.find('.');
    return dot == std::string_view::npos ? std::string_view{} : key.substr(0, dot);
}

std::string_view Setting::name() const {
    return key.substr(key.find('.') + 1); // With no dot, npos + 1 is 0.
}

std::span<const Setting> settings() {
    using S = Scenario;
    constexpr Domain share{ValueKind::Share, 0, 1};
    constexpr Domain onOff{ValueKind::Switch, 0, 1};
    static const auto table = std::to_array<Setting>({
        field<&S::seed>("seed", {ValueKind::Whole, 0, 0x1p53 - 1}),
        field<&S::startsAt>("starts_at", {ValueKind::ClockTime, 0, 24 * 3600 - 1}),
        field<&S::minutes>("minutes", {ValueKind::Whole, 1, limits::minutes}),

        {orderRateKey, domains::orderRate, [](const S& scenario) { return toNumber(scenario.orders.rateIn(0)); },
         [](S& scenario, std::optional<double> rate) {
             scenario.orders.schedule.clear();
             scenario.orders.steadyRate = fromNumber<Rate>(rate);
         }},
        field<&S::orders, &S::Orders::spacing>("orders.spacing", oneOf(spacings)),
        field<&S::orders, &S::Orders::waiting>("orders.waiting", {ValueKind::Whole, 0, mostOrders}),
        field<&S::orders, &S::Orders::broken>("orders.broken", share),
        field<&S::orders, &S::Orders::gates>("orders.gates", {ValueKind::Whole, 1, limits::gates}),
        field<&S::orders, &S::Orders::firstGate>("orders.first_gate", share),

        field<&S::workers, &S::Workers::count>("workers.count", domains::workerCount),
        field<&S::workers, &S::Workers::rate>("workers.per_minute", domains::workerRate),
        field<&S::workers, &S::Workers::timing>("workers.timing", oneOf(timings)),
        field<&S::workers, &S::Workers::failure>("workers.failure", share),
        field<&S::workers, &S::Workers::crash>("workers.crash", share),
        field<&S::workers, &S::Workers::restartAfter>("workers.restart_after_s", domains::moment),
        field<&S::workers, &S::Workers::idempotent>("workers.idempotent", onOff),

        field<&S::queue, &S::Queue::enabled>("queue.enabled", onOff),
        field<&S::queue, &S::Queue::timeout>("queue.timeout_s", domains::length),
        field<&S::queue, &S::Queue::capacity>("queue.capacity", {ValueKind::Whole, 1, mostOrders}),
        field<&S::queue, &S::Queue::whenFull>("queue.when_full", oneOf(whenFulls)),
        field<&S::queue, &S::Queue::retention>("queue.retention_s", domains::length),
        field<&S::queue, &S::Queue::attempts>("queue.attempts", {ValueKind::Whole, 1, limits::attempts}),
        field<&S::queue, &S::Queue::retryAfter>("queue.retry_after_s", domains::moment),
        field<&S::queue, &S::Queue::backoff>("queue.backoff", oneOf(backoffs)),
        field<&S::queue, &S::Queue::jitter>("queue.jitter", onOff),
        field<&S::queue, &S::Queue::acknowledgements>("queue.acknowledgements", onOff),
        field<&S::queue, &S::Queue::lease>("queue.lease_s", domains::moment),
        field<&S::queue, &S::Queue::duplicates>("queue.duplicates", share),
        field<&S::queue, &S::Queue::reorder>("queue.reorder", share),

        field<&S::pool, &S::Pool::kind>("pool.kind", oneOf(poolKinds)),
        field<&S::pool, &S::Pool::rank>("pool.rank", oneOf(ranks)),
    });
    return table;
}

const Setting* firstSettingOutside(std::span<const std::string_view> keys, const Scenario& scenario) {
    for (const Setting& setting : settings()) {
        if (std::ranges::count(keys, setting.key) == 0 && setting.get(scenario) != setting.get({})) {
            return &setting;
        }
    }
    return nullptr;
}

const Setting* findSetting(std::string_view key) {
    const auto all = settings();
    const auto found = std::ranges::find(all, key, &Setting::key);
    return found == all.end() ? nullptr : &*found;
}

} // namespace ql
