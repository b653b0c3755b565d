#include "core/course/exercise_keys.h"
#include "core/model/random.h"

namespace ql {

namespace {

/// Lines of code, or sentences, to put in order.
class OrderExercise final : public Exercise {
public:
    explicit OrderExercise(const ExerciseKeys& keys) : Exercise({.hasVariants = true}) {
        keys.allow({"lines", "also", "code"});
        const QStringList lines = keys.names("lines");
        if (constexpr qsizetype mostLines = 12; lines.size() > mostLines) {
            reading::refuse(keys.need("lines"),
                            {Problem::Kind::TooManyRows, ExerciseKeys::path("lines"), std::to_string(mostLines)});
        }
        question_.rightOrders << lines;
        if (keys.has("also")) {
            for (const toml::node* order : keys.rows("also")) {
                readOtherOrder(*order, lines);
            }
        }
        if (keys.has("code")) {
            readCodeLines(keys.need("code"), lines);
        }
    }

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        OrderQuestion question = question_;
        question.shuffled = shuffledFor(attempt.variant());
        return question;
    }

    [[nodiscard]] Assessment assess(const Attempt& attempt) const override {
        const QStringList order = std::get<OrderQuestion>(attempt.question()).orderIn(attempt.answers());
        if (order.isEmpty()) {
            return {.status = AnswerStatus::Open, .hasPrediction = false};
        }
        const qsizetype right = question_.rightLinesOf(order);
        return right == order.size() ? Assessment{.points = 1}
                                     : Assessment{.status = AnswerStatus::Mistaken, .slips = {"slip." + order[right]}};
    }

    [[nodiscard]] QStringList texts(const Attempt& /*attempt*/) const override {
        QStringList names = question_.rightOrders.front();
        names.removeIf([this](const QString& line) { return question_.code.contains(line); });
        for (const QStringList& beginning : question_.wrongBeginnings()) {
            names << "slip." + beginning.back();
        }
        return names << "solved";
    }

    [[nodiscard]] std::optional<Problem> check(const Step& /*step*/, const JobReport& /*report*/) const override {
        return question_.wrongBeginnings().isEmpty() ? std::optional(Problem{Problem::Kind::NoChallenge})
                                                     : std::nullopt;
    }

private:
    void readOtherOrder(const toml::node& node, const QStringList& lines) {
        const std::string key = ExerciseKeys::path("also");
        const QStringList order = reading::names(&node, key);
        for (const QString& line : order + lines) {
            if (!lines.contains(line)) {
                reading::refuse(node, {Problem::Kind::UnknownName, key, line.toStdString()});
            }
            if (!order.contains(line)) {
                reading::refuse(node, {Problem::Kind::MissingKey, reading::joined(key, line.toStdString())});
            }
        }
        question_.rightOrders << order;
    }

    void readCodeLines(const toml::node& node, const QStringList& lines) {
        const std::string key = ExerciseKeys::path("code");
        for (const auto& [name, code] : reading::table(node, key)) {
            if (!lines.contains(toQString(name.str()))) {
                reading::refuse(code, {Problem::Kind::UnknownName, key, std::string(name.str())});
            }
            question_.code[toQString(name.str())] = toQString(reading::text(code, reading::joined(key, name.str())));
        }
    }

    /// Printed keys depend on it, so no release may change it.
    [[nodiscard]] QStringList shuffledFor(Variant variant) const {
        QStringList order = question_.rightOrders.front();
        for (auto last = static_cast<std::uint32_t>(order.size() - 1); last > 0; --last) {
            const std::uint64_t other = Draw(variant, last, 0, Purpose::Variation).bits() % (last + 1);
            order.swapItemsAt(last, static_cast<qsizetype>(other));
        }
        for (auto tries = question_.rightOrders.size(); tries > 0 && question_.rightOrders.contains(order); --tries) {
            std::ranges::next_permutation(order);
        }
        return order;
    }

    /// All but its shuffle.
    OrderQuestion question_;
};

} // namespace

ExercisePointer readOrder(const ExerciseKeys& keys) {
    return std::make_shared<OrderExercise>(keys);
}

} // namespace ql
