#include "core/course/exercises/table_exercise.h"

namespace ql {

namespace {

QString listLiteral(const QStringList& numbers) {
    return literalMark + ('[' + numbers.join(u", ") + ']');
}

/// A Redis list and its blocked clients after each command.
class ListTable final : public TableExercise {
public:
    explicit ListTable(const ExerciseKeys& keys) {
        keys.allow({"commands"});
        const QStringList verbs{"RPUSH", "LPOP", "BLPOP 0", "LLEN"};
        table_ = {{"command", "list", "blocked"}, {}, {"pop-blocks", "still-blocked", "other"}};
        QStringList numbers;
        Count blocked = 0;
        QStringList options{listLiteral({})};
        for (const toml::node* item : keys.rows("commands")) {
            const auto [verb, number] = commandIn(*item);
            std::vector<LikelyAnswer> slips;
            if (verb == Verb::Push) {
                options << listLiteral(numbers + QStringList{QString::number(number)})
                        << listLiteral(QStringList{QString::number(number)} + numbers);
                if (blocked > 0) { // It goes straight to the client that has waited longest.
                    slips.push_back(slip(blocked--, "still-blocked"));
                } else {
                    numbers << QString::number(number);
                }
            } else if (verb != Verb::Length && !numbers.isEmpty()) {
                options << listLiteral(numbers.first(numbers.size() - 1));
                numbers.removeFirst();
            } else if (verb == Verb::BlockingPop) {
                ++blocked;
            } else if (verb == Verb::Pop) {
                slips.push_back(slip(blocked + 1, "pop-blocks"));
            }
            options << listLiteral(numbers);
            const QString row = QString::number(table_.rows.size() + 1);
            const QString command =
                verbs[static_cast<int>(verb)] + (verb == Verb::Push ? u' ' + QString::number(number) : QString());
            table_.rows.push_back(
                {{{Cell::Kind::Text, literalMark + row + ") " + command},
                  {.kind = Cell::Kind::Choice, .id = row + ".list", .rightOption = listLiteral(numbers)},
                  countCell(row + ".blocked", blocked, slips)}});
        }
        options.removeDuplicates();
        std::ranges::stable_sort(options, {}, [](const QString& option) { return std::pair(option.size(), option); });
        for (Row& row : table_.rows) {
            row.cells[1].options = options;
        }
    }

    [[nodiscard]] Question ask(const Attempt& /*attempt*/) const override { return table_; }

private:
    enum class Verb : std::uint8_t { Push, Pop, BlockingPop, Length };

    /// A number is pushed, and a word is one of the other commands.
    static std::pair<Verb, OrderNumber> commandIn(const toml::node& item) {
        static constexpr auto words = std::to_array<std::string_view>({"LPOP", "BLPOP", "LLEN"});
        const std::string key = ExerciseKeys::path("commands");
        if (item.is_number()) {
            return {Verb::Push, std::llround(reading::value(item, key, {ValueKind::Whole, 1, 1e9}))};
        }
        return {static_cast<Verb>(1 + reading::choice(item, key, words)), 0};
    }

    Table table_;
};

} // namespace

ExercisePointer readList(const ExerciseKeys& keys) {
    return std::make_shared<ListTable>(keys);
}

} // namespace ql
