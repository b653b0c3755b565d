#include "core/course/exercises/played_table.h"
#include "core/course/lesson_runs.h"
#include "core/run/run.h"

namespace ql {

namespace {

/// Shows `see` the run after the first `skipped` takes and returns, and then after each of so many more.
void followStates(const Scenario& scenario, Count skipped, Count events,
                  const std::function<void(const RowNews&, const Run&)>& see) {
    using Kind = RowNews::Kind;
    Run run{Model(scenario)};
    run.advanceTo({});
    if (skipped == 0) {
        see({Kind::FullRank}, run);
    }

    const Journal& journal = run.journal();
    while (events > 0 && !run.isOver()) {
        const Count takes = journal.count(EventKind::Take);
        const Count changes = takes + journal.count(EventKind::Done);
        const auto isAsBefore = [&] {
            return journal.count(EventKind::Take) + journal.count(EventKind::Done) == changes;
        };
        run.advanceWhile([&](const Turn&) { return isAsBefore(); });
        if (!isAsBefore() && skipped > 0) {
            if (--skipped == 0) {
                see({Kind::FullRank}, run);
            }
        } else if (!isAsBefore()) {
            const auto leader = static_cast<WorkerId>(run.model().fleet().pool().leader().value_or(0));
            const Kind take = leader != 0 ? Kind::Promotes : Kind::LeavesNoLeader;
            const Kind done = leader == journal.lastActor ? Kind::ReturnsToLead : Kind::ReturnsToFollow;
            see({journal.count(EventKind::Take) > takes ? take : done, journal.lastActor, leader}, run);
            --events;
        }
    }
}

QString eventTextOf(RowNews::Kind kind) {
    if (kind == RowNews::Kind::FullRank) {
        return "event.start";
    }
    return kind == RowNews::Kind::Promotes || kind == RowNews::Kind::LeavesNoLeader ? "event.take" : "event.done";
}

/// Each taxi's state after each of the run's first events.
class StateTable final : public PlayedTable {
public:
    explicit StateTable(const ExerciseKeys& keys) : PlayedTable(keys), variesItsStart_(variesItsStart(keys)) {
        keys.allow({"events", "vary", "vary_start"});
        events_ = std::llround(keys.number("events", {ValueKind::Whole, 1, 20}));
        keys.requireFewTaxis();
    }

    /// The same taxis, with orders and trips that come and last at random.
    [[nodiscard]] Scenario vary(const Scenario& scenario, Variant variant, const JobReport& report) const override {
        const Outline own = outlineOf(scenario, 0);
        Scenario proposal;
        proposal.minutes = 1 + events_;
        proposal.workers.count = scenario.workers.count;
        proposal.workers.timing = Timing::Random;
        proposal.orders.steadyRate = {proposal.workers.rate.thousandths * scenario.workers.count};
        proposal.orders.spacing = Spacing::Random;
        proposal.pool = scenario.pool;
        for (int tried = 0; tried < mostProposals; ++tried) {
            report(tried, mostProposals);
            proposal.seed = Draw(variant, static_cast<std::uint32_t>(tried), 0, Purpose::Variation).bits() >> 32U;
            if (const Outline other = outlineOf(proposal, skippedIn(proposal));
                other.news != own.news && other.isAsHardAs(own)) {
                return proposal;
            }
        }
        return scenario;
    }

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        const QStringList roles{"role.leader", "role.follower", "role.processing"};
        const auto taxis = static_cast<WorkerId>(attempt.scenario().workers.count);
        Table table{{"event"}, {}, {"other"}};
        for (WorkerId id = 1; id <= taxis; ++id) {
            table.columns << QString("taxi%1").arg(id);
        }
        followStates(attempt.scenario(), skippedIn(attempt), events_, [&](const RowNews& news, const Run& run) {
            Row row{{{Cell::Kind::Text, eventTextOf(news.kind)}},
                    {{"taxi", {static_cast<double>(news.actor)}}, {"row", {static_cast<double>(table.rows.size())}}}};
            for (WorkerId id = 1; id <= taxis; ++id) {
                const QString& role = roles[static_cast<int>(run.model().fleet().role(id))];
                row.cells.push_back(table.rows.empty()
                                        ? Cell{Cell::Kind::Text, role}
                                        : Cell{.kind = Cell::Kind::Choice,
                                               .id = cellId(attempt, table.rows.size(), table.columns[id]),
                                               .options = roles,
                                               .rightOption = role});
            }
            table.rows.push_back(std::move(row));
        });
        return table;
    }

    [[nodiscard]] std::shared_ptr<TablePlay> play(const Attempt& attempt) const override {
        const auto rows = std::make_shared<TablePlay>(true);
        followStates(attempt.scenario(), skippedIn(attempt), events_, [&rows](const RowNews& news, const Run& run) {
            rows->add(news, Snapshot(run, run.model().now()));
        });
        return rows;
    }

    [[nodiscard]] std::optional<Problem> check(const Step& step, const JobReport& report) const override {
        return rules.hasVariants && step.runs->variant(step, 1, report) == step.scenario
                   ? std::optional(Problem{Problem::Kind::NoVariants})
                   : std::nullopt;
    }

private:
    struct Outline {
        std::vector<RowNews> news;
        bool hasWaitingOrders = false;
        /// The first row does not tell in which order its followers stand.
        bool isAmbiguous = false;

        [[nodiscard]] bool has(RowNews::Kind kind) const { return std::ranges::count(news, kind, &RowNews::kind) > 0; }
        [[nodiscard]] bool hasReturns() const {
            return has(RowNews::Kind::ReturnsToLead) || has(RowNews::Kind::ReturnsToFollow);
        }
        [[nodiscard]] bool isAsHardAs(const Outline& own) const {
            return !isAmbiguous && news.size() == own.news.size() && hasReturns() == own.hasReturns() &&
                   has(RowNews::Kind::LeavesNoLeader) == own.has(RowNews::Kind::LeavesNoLeader) &&
                   (!hasWaitingOrders || own.hasWaitingOrders);
        }
    };

    /// How many takes and returns come before the first row of a variant.
    [[nodiscard]] Count skippedIn(const Scenario& varied) const {
        constexpr std::uint64_t mostSkipped = 12;
        return variesItsStart_ ? static_cast<Count>(varied.seed % (mostSkipped + 1)) : 0;
    }

    [[nodiscard]] Count skippedIn(const Attempt& attempt) const {
        return attempt.scenario() == attempt.step().scenario ? 0 : skippedIn(attempt.scenario());
    }

    [[nodiscard]] Outline outlineOf(const Scenario& scenario, Count skipped) const {
        Outline outline;
        followStates(scenario, skipped, events_, [&outline, skipped](const RowNews& news, const Run& run) {
            if (outline.news.empty()) {
                outline.isAmbiguous = skipped > 0 && run.model().fleet().pool().followers().size() > 1;
            }
            outline.news.push_back(news);
            outline.hasWaitingOrders = outline.hasWaitingOrders || run.model().broker().waiting() > 0;
        });
        return outline;
    }

    bool variesItsStart_;
    Count events_ = 0;
};

} // namespace

ExercisePointer readStates(const ExerciseKeys& keys) {
    return std::make_shared<StateTable>(keys);
}

} // namespace ql
