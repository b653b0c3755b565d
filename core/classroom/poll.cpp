#include "core/classroom/poll.h"

#include <numeric>

namespace ql::classroom {

namespace {

using Field = Poll::Field;

QList<Field> fieldsOf(const Question& question) {
    return render(
        question,
        [](const Table& table) {
            QList<Field> fields;
            for (const auto& [row, cell] : table.askedCells()) {
                if (cell->kind != Cell::Kind::Free) {
                    fields.append({cell->kind == Cell::Kind::Number ? Field::Kind::Number : Field::Kind::Choice,
                                   cell->id, cell->options});
                }
            }
            return fields;
        },
        [](const ChoiceQuestion& choice) {
            return QList<Field>{{Field::Kind::Choice, ChoiceQuestion::answerKey, choice.options}};
        },
        [](const OrderQuestion& order) {
            return QList<Field>{{Field::Kind::Order, OrderQuestion::answerKey, order.shuffled}};
        },
        [](const AppOnly&) { return QList<Field>{}; });
}

/// The answer as the app would hold it. Empty if no page of ours sends that.
std::optional<QString> answerTo(const Field& field, const QString& typed) {
    if (field.kind == Field::Kind::Number || typed.isEmpty()) {
        return typed.size() <= Poll::mostCharacters ? std::optional(typed) : std::nullopt;
    }
    const qsizetype wanted = field.kind == Field::Kind::Choice ? 1 : field.options.size();
    QStringList named;
    for (const QString& position : typed.split(u' ')) {
        bool isNumber = false;
        const qsizetype index = position.toInt(&isNumber);
        if (!isNumber || index < 0 || index >= field.options.size() || named.contains(field.options[index])) {
            return std::nullopt;
        }
        named << field.options[index];
    }
    return named.size() == wanted ? std::optional(named.join(u'\n')) : std::nullopt;
}

} // namespace

Count Spread::total() const {
    return std::accumulate(counts.begin(), counts.end(), Count{0});
}

QStringList Spread::ranking() const {
    QStringList answers = counts.keys();
    std::ranges::stable_sort(answers, std::greater{}, [this](const QString& answer) { return counts[answer]; });
    return answers;
}

std::shared_ptr<const Poll> Poll::of(const Attempt& shown) {
    return fieldsOf(shown.question()).isEmpty() ? nullptr : std::make_shared<const Poll>(shown.step(), shown.variant());
}

Poll::Poll(Step step, Variant variant)
    : step_(std::move(step)), blank_(step_, variant), fields_(fieldsOf(blank_.question())) {}

std::optional<Vote> Poll::mark(const QStringList& typed) const {
    if (typed.size() != fields_.size()) {
        return std::nullopt;
    }
    Answers answers;
    for (qsizetype index = 0; index < typed.size(); ++index) {
        const std::optional<QString> answer = answerTo(fields_[index], typed[index]);
        if (!answer) {
            return std::nullopt;
        }
        answers.insert(fields_[index].id, *answer);
    }

    const Attempt attempt(step_, blank_.variant(), answers);
    const Assessment& assessment = attempt.assessment();
    const auto* table = std::get_if<Table>(&attempt.question());
    Vote vote{.typed = typed, .isRight = true, .curve = attempt.trial().prediction};
    for (const Field& field : fields_) {
        QString answer = answers[field.id];
        if (field.kind == Field::Kind::Number) {
            const std::optional<double> value = typedValue(*table->cell(field.id), answers);
            answer = value ? QString::number(*value, 'g', 9) : QString();
        }
        const Verdict whole = assessment.status == AnswerStatus::Solved ? Verdict::Right : Verdict::Wrong;
        vote.marks << (table != nullptr ? assessment.marks[field.id] : Mark{whole, assessment.slips.value(0)});
        vote.answers << answer;
        vote.isRight = vote.isRight && vote.marks.back().verdict == Verdict::Right;
    }
    return vote;
}

Round Poll::tally(const std::vector<std::shared_ptr<const Vote>>& votes) const {
    Round round{.fields = QList<Spread>(fields_.size()), .voters = std::ssize(votes)};
    for (const std::shared_ptr<const Vote>& vote : votes) {
        for (qsizetype index = 0; index < fields_.size(); ++index) {
            if (!vote->answers[index].isEmpty()) {
                ++round.fields[index].counts[vote->answers[index]];
                round.fields[index].right += vote->marks[index].verdict == Verdict::Right ? 1 : 0;
            }
        }
        round.right += vote->isRight ? 1 : 0;
        if (!vote->curve.empty()) {
            round.curves.push_back(vote->curve);
        }
    }
    return round;
}

Round Poll::tallyHands(const QList<Count>& hands) const {
    std::vector<std::shared_ptr<const Vote>> votes;
    for (qsizetype option = 0; option < hands.size(); ++option) {
        votes.insert(votes.end(), static_cast<std::size_t>(hands[option]),
                     std::make_shared<const Vote>(mark({QString::number(option)}).value()));
    }
    return tally(votes);
}

} // namespace ql::classroom
