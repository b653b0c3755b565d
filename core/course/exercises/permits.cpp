#include "core/course/exercises/played_table.h"
#include "core/model/limits.h"

namespace ql {

namespace {

struct PermitCalls {
    enum class Call : std::uint8_t { Acquire, Release };

    Count permits = 1;
    std::vector<Call> calls;
    /// Before the first call.
    Count taken = 0;

    bool operator==(const PermitCalls&) const = default;
};

/// The semaphore after a call. Each acquire comes from a new thread, and each release from the longest holder.
struct PermitMoment {
    RowNews news{RowNews::Kind::FreePermits};
    QList<WorkerId> holding;
    QList<WorkerId> waiting;
    /// Those that have yet to acquire, and then those that have released.
    QList<WorkerId> outside;

    void acquire(Count permits) {
        const bool isFree = holding.size() < permits;
        news = {isFree ? RowNews::Kind::Acquired : RowNews::Kind::WaitsForPermit, outside.takeFirst()};
        (isFree ? holding : waiting) << news.actor;
    }

    void release() {
        if (holding.isEmpty()) {
            news = {RowNews::Kind::ReleasedNothing};
            return;
        }
        outside << holding.takeFirst();
        news = {RowNews::Kind::Released, outside.back()};
        if (!waiting.isEmpty()) {
            holding << waiting.takeFirst();
            news = {RowNews::Kind::PassedOn, outside.back(), holding.back()};
        }
    }
};

/// The first is before any call.
std::vector<PermitMoment> permitMomentsOf(const PermitCalls& script) {
    std::vector<PermitMoment> moments(1);
    const auto threads =
        static_cast<WorkerId>(script.taken + std::ranges::count(script.calls, PermitCalls::Call::Acquire));
    for (WorkerId thread = 1; thread <= threads; ++thread) {
        (thread <= script.taken ? moments.front().holding : moments.front().outside) << thread;
    }
    for (const PermitCalls::Call call : script.calls) {
        PermitMoment next = moments.back();
        call == PermitCalls::Call::Acquire ? next.acquire(script.permits) : next.release();
        moments.push_back(std::move(next));
    }
    return moments;
}

/// A semaphore's free permits and waiting threads after each call.
class PermitTable final : public PlayedTable {
public:
    explicit PermitTable(const ExerciseKeys& keys) : PlayedTable(keys), variesItsStart_(variesItsStart(keys)) {
        static constexpr auto calls = std::to_array<std::string_view>({"acquire", "release"});
        keys.allow({"permits", "calls", "vary", "vary_start"});
        own_.permits = std::llround(keys.number("permits", {ValueKind::Whole, 1, limits::workers}));
        for (const toml::node* call : keys.rows("calls")) {
            own_.calls.push_back(static_cast<Call>(reading::choice(*call, ExerciseKeys::path("calls"), calls)));
        }
    }

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        const PermitCalls script = scriptOf(attempt.variant());
        const std::vector<PermitMoment> moments = permitMomentsOf(script);
        Table table{{"call", "free", "waiting"}, {}, {"below-zero", "passed-on", "other"}};
        for (std::size_t row = 1; row < moments.size(); ++row) {
            const Count free = script.permits - moments[row].holding.size();
            const Count waiting = moments[row].waiting.size();
            const char* oneTooMany = moments[row].news.kind == RowNews::Kind::PassedOn ? "passed-on" : "other";
            table.rows.push_back(
                {{numbered(row, script.calls[row - 1] == Call::Acquire ? "acquire" : "release"),
                  countCell(cellId(attempt, row, "free"), free,
                            {slip(free - waiting, "below-zero"), slip(1, oneTooMany)}),
                  countCell(cellId(attempt, row, "waiting"), waiting, {slip(waiting + 1, oneTooMany)})}});
        }
        return table;
    }

    [[nodiscard]] std::shared_ptr<TablePlay> play(const Attempt& attempt) const override {
        const PermitCalls script = scriptOf(attempt.variant());
        const auto rows = std::make_shared<TablePlay>(false);
        for (const PermitMoment& moment : permitMomentsOf(script)) {
            Snapshot picture = emptyStage();
            picture.permits = {moment.holding.size(), script.permits};
            for (const WorkerId thread : moment.holding) {
                sendOff(picture, thread);
            }
            for (const WorkerId thread : moment.waiting + moment.outside) {
                lineUp(picture, thread, moment.waiting.contains(thread) ? Waiting::ForPermit : Waiting::Outside);
            }
            std::ranges::sort(picture.taxis, {}, &TaxiView::id);
            rows->add(moment.news, picture);
        }
        return rows;
    }

    [[nodiscard]] Facts variedFacts(const Step& step, const Scenario& scenario) const override {
        const PermitCalls script = scriptOf(variantIn(scenario, step));
        return {{"permits", {static_cast<double>(script.permits)}}, {"taken", {static_cast<double>(script.taken)}}};
    }

    [[nodiscard]] std::optional<Problem> check(const Step& /*step*/, const JobReport& /*report*/) const override {
        return rules.hasVariants && scriptOf(1) == own_ ? std::optional(Problem{Problem::Kind::NoVariants})
                                                        : std::nullopt;
    }

private:
    using Call = PermitCalls::Call;

    /// What a variant has to keep. With any start, that is only what students get wrong: waiting, and passing on.
    [[nodiscard]] std::set<RowNews::Kind> pointsOf(const PermitCalls& script) const {
        std::set<RowNews::Kind> kinds = kindsIn(permitMomentsOf(script));
        if (variesItsStart_) {
            kinds.erase(RowNews::Kind::Acquired);
            kinds.erase(RowNews::Kind::Released);
        }
        return kinds;
    }

    /// As many calls, with up to one permit more or fewer.
    [[nodiscard]] PermitCalls scriptOf(Variant variant) const {
        VariantRandom random(variant);
        const auto kinds = pointsOf(own_);
        for (int tried = 0; variant != 0 && tried < mostProposals; ++tried) {
            PermitCalls proposal{random.between(std::max<Count>(1, own_.permits - 1), own_.permits + 1), own_.calls};
            std::ranges::generate(proposal.calls, [&random] { return static_cast<Call>(random.between(0, 1)); });
            if (variesItsStart_) {
                proposal.taken = random.between(0, 3);
                proposal.permits += proposal.taken - random.between(0, std::min<Count>(proposal.taken, 1));
            }
            if (proposal != own_ && pointsOf(proposal) == kinds) {
                return proposal;
            }
        }
        return own_;
    }

    bool variesItsStart_;
    PermitCalls own_;
};

} // namespace

ExercisePointer readPermits(const ExerciseKeys& keys) {
    return std::make_shared<PermitTable>(keys);
}

} // namespace ql
