#include "core/course/exercises/table_exercise.h"
#include "core/model/limits.h"

namespace ql {

namespace {

/// A semaphore's free permits and waiting threads after each call.
class PermitTable final : public TableExercise {
public:
    explicit PermitTable(const ExerciseKeys& keys) {
        static constexpr auto calls = std::to_array<std::string_view>({"acquire", "release"});
        keys.allow({"permits", "calls"});
        permits_ = std::llround(keys.number("permits", {ValueKind::Whole, 1, limits::workers}));
        Count balance = permits_; // Below 0, it counts the threads that wait.
        for (const toml::node* call : keys.rows("calls")) {
            const bool acquires = reading::choice(*call, ExerciseKeys::path("calls"), calls) == 0;
            const bool passesOn = !acquires && balance < 0;
            balance = std::min(permits_, balance + (acquires ? -1 : 1));
            const Count waiting = std::max<Count>(0, -balance);
            const QString row = QString::number(table_.rows.size() + 1);
            table_.rows.push_back(
                {{{Cell::Kind::Text, literalMark + row + (acquires ? ") acquire" : ") release")},
                  countCell(row + ".free", std::max<Count>(0, balance),
                            {slip(balance, "below-zero"), slip(1, passesOn ? "passed-on" : "other")}),
                  countCell(row + ".waiting", waiting, {slip(waiting + 1, passesOn ? "passed-on" : "other")})}});
        }
    }

    [[nodiscard]] Question ask(const Attempt& /*attempt*/) const override { return table_; }

    [[nodiscard]] std::optional<Fact> fact(const Step& /*step*/, const QString& name,
                                           const JobReport& /*report*/) const override {
        return name == u"permits" ? std::optional(Fact{static_cast<double>(permits_)}) : std::nullopt;
    }

private:
    Count permits_ = 1;
    Table table_{{"call", "free", "waiting"}, {}, {"below-zero", "passed-on", "other"}};
};

} // namespace

ExercisePointer readPermits(const ExerciseKeys& keys) {
    return std::make_shared<PermitTable>(keys);
}

} // namespace ql
