#include "core/teaching/gradebook.h"

#include <QJsonArray>

#include <cmath>
#include <map>

namespace ql {

namespace {

/// What was chosen last, for hand-ins that are opened for the first time.
constexpr const char* lastChoicesKey = "last choices";
/// The fingerprint of the work that the teacher last wrote about.
constexpr const char* notedWorkKey = "work";

template <class Enum>
Enum choiceFrom(const QJsonValue& name, const std::array<const char*, 3>& names, Enum otherwise) {
    const auto found = std::ranges::find_if(names, [&name](const char* each) { return name == QLatin1String(each); });
    return found == names.end() ? otherwise : static_cast<Enum>(found - names.begin());
}

Grading gradingFrom(const QJsonObject& stored, const QString& language) {
    const auto usualKind = choiceFrom(language, Grading::scaleNames, GradeScale::Kind::Percent);
    GradeScale scale{choiceFrom(stored[u"scale"], Grading::scaleNames, usualKind)};
    for (const QJsonArray bands = stored[u"bands"].toArray(); const auto& band : bands) {
        scale.bands << band.toInt();
    }
    return {stored[u"lessons"].toVariant().toStringList(),
            choiceFrom(stored[u"basis"], Grading::basisNames, Grading::Basis::Result),
            scale.isSound() ? scale : GradeScale::usual(scale.kind), stored[u"class"].toString(),
            stored[u"left_out"].toVariant().toStringList()};
}

std::vector<QString> distinctNames(const std::vector<ClassMarks::Student>& students) {
    QHash<QString, int> bearers;
    QHash<QString, int> filesOfId;
    for (const ClassMarks::Student& student : students) {
        ++bearers[student.name];
        ++filesOfId[student.moodleId];
    }
    std::vector<QString> names;
    for (const ClassMarks::Student& student : students) {
        const bool isIdEnough = !student.moodleId.isEmpty() && filesOfId[student.moodleId] == 1;
        const QString detail = isIdEnough ? student.moodleId : student.file.section(u'/', -1).right(40);
        names.push_back(bearers[student.name] > 1 || student.name.isEmpty() ? student.name + " (" + detail + u')'
                                                                            : student.name);
    }
    return names;
}

} // namespace

Gradebook::Gradebook(ClassMarks marks, const NoteFolder& notes, const QString& language)
    : asHandedIn_(std::make_shared<const ClassMarks>(std::move(marks))), marks_(asHandedIn_),
      names_(distinctNames(marks_->students)), review_(reviewClass(*marks_, nullptr)) {
    const auto read = [&](const QString& key) {
        const NoteFolder::Contents contents = notes.read(key);
        if (contents.damage) {
            damage_.push_back(*contents.damage);
        }
        return contents.entries;
    };
    for (const ClassMarks::Student& student : marks_->students) {
        notes_.push_back(read(student.key));
    }
    const QJsonObject own = read(marks_->key);
    hasSavedGrading_ = !own.isEmpty();
    Grading grading = gradingFrom(own.isEmpty() ? read(lastChoicesKey) : own, language);
    grading.lessons.removeIf(
        [all = lessons()](const QString& id) { return !std::ranges::count(all, id, &Lesson::id); });
    if (grading.lessons.isEmpty()) {
        grading.lessons = widelyBegunLessons();
    }
    setGrading(grading);
}

/// A hand-in holds the whole course. A lesson that a few have run ahead to must not lower the others' grades.
QStringList Gradebook::widelyBegunLessons() const {
    QMap<QString, std::size_t> beginners;
    for (const ClassMarks::Student& student : marks_->students) {
        const Lesson* last = nullptr;
        for (std::size_t exercise = 0; exercise < student.work.size(); ++exercise) {
            const Lesson* lesson = marks_->exercises[exercise].lesson;
            if (student.work[exercise].isTried && std::exchange(last, lesson) != lesson) {
                ++beginners[lesson->id];
            }
        }
    }
    QStringList ids = beginners.keys();
    const std::size_t most = ids.isEmpty() ? 0 : std::ranges::max(beginners.values());
    ids.removeIf([&](const QString& id) { return beginners[id] * 2 <= most; });
    return ids;
}

QList<Gradebook::Change> Gradebook::setGrading(const Grading& grading) {
    grading_ = grading;
    counted_.clear();
    for (std::size_t exercise = 0; exercise < marks_->exercises.size(); ++exercise) {
        if (const MarkedExercise& each = marks_->exercises[exercise];
            grading.lessons.contains(each.lesson->id) && !grading.leftOut.contains(each.id())) {
            counted_.push_back(exercise);
        }
    }
    QJsonArray bands;
    std::ranges::copy(grading.scale.bands, std::back_inserter(bands));
    const QJsonObject general{{"basis", Grading::basisNames[static_cast<std::size_t>(grading.basis)]},
                              {"scale", Grading::scaleNames[static_cast<std::size_t>(grading.scale.kind)]},
                              {"bands", bands}};
    QJsonObject own = general;
    own[u"lessons"] = QJsonArray::fromStringList(grading.lessons);
    own[u"left_out"] = QJsonArray::fromStringList(grading.leftOut);
    own[u"class"] = grading.className;
    return {{marks_->key, own}, {lastChoicesKey, general}};
}

void Gradebook::compareWith(const SchoolClass* list) {
    QHash<QString, QJsonObject> notesByKey;
    for (std::size_t student = 0; student < size(); ++student) {
        notesByKey.insert(marks_->students[student].key, notes_[student]);
    }
    marks_ = list != nullptr ? std::make_shared<const ClassMarks>(asListed(*asHandedIn_, *list)) : asHandedIn_;
    for (std::size_t student = 0; student < size(); ++student) {
        notes_[student] = notesByKey.value(marks_->students[student].key);
    }
    names_ = distinctNames(marks_->students);
    review_ = reviewClass(*marks_, list);
}

std::vector<const Lesson*> Gradebook::lessons() const {
    std::vector<const Lesson*> all;
    std::ranges::transform(marks_->exercises, std::back_inserter(all), &MarkedExercise::lesson);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

int Gradebook::mostPoints() const {
    int most = 0;
    for (const std::size_t exercise : counted_) {
        most += marks_->exercises[exercise].points;
    }
    return most;
}

double Gradebook::earned(std::size_t student, std::size_t exercise) const {
    const WorkMarks& marks = work(student, exercise);
    if (grading_.basis == Grading::Basis::HalfOfEach) {
        return (marks.firstTry + marks.result) / 2.0;
    }
    return grading_.basis == Grading::Basis::FirstTry ? marks.firstTry : marks.result;
}

QString Gradebook::entryName(const char* what, std::optional<std::size_t> exercise) const {
    return exercise ? marks_->exercises[*exercise].id() + u'/' + what : QString(what);
}

std::optional<double> Gradebook::teachersPoints(std::size_t student, std::size_t exercise) const {
    const QJsonValue stored = notes_[student].isEmpty() ? QJsonValue() : notes_[student][entryName("points", exercise)];
    const double most = marks_->exercises[exercise].mostByTeacher();
    return stored.isDouble() ? std::optional(std::clamp(stored.toDouble(), 0.0, most)) : std::nullopt;
}

std::optional<double> Gradebook::points(std::size_t student, std::size_t exercise) const {
    const std::optional<double> given = teachersPoints(student, exercise);
    const WorkMarks& marked = work(student, exercise);
    return given || !marked.isTried || marked.isOfUnknownVersion ? given : earned(student, exercise);
}

QString Gradebook::comment(std::size_t student, std::optional<std::size_t> exercise) const {
    return notes_[student][entryName("comment", exercise)].toString();
}

Gradebook::Change Gradebook::note(std::size_t student, const QString& name, const QJsonValue& value) {
    const QString fingerprint = QString::fromLatin1(marks_->students[student].fingerprint);
    notes_[student][name] = value;
    notes_[student].insert(notedWorkKey, fingerprint);
    return {marks_->students[student].key, {{name, value}, {notedWorkKey, fingerprint}}};
}

Gradebook::Change Gradebook::setPoints(std::size_t student, std::size_t exercise, std::optional<double> points) {
    return note(student, entryName("points", exercise), points ? QJsonValue(*points) : QJsonValue());
}

Gradebook::Change Gradebook::setComment(std::size_t student, std::optional<std::size_t> exercise, const QString& text) {
    return note(student, entryName("comment", exercise), text.trimmed().isEmpty() ? QJsonValue() : QJsonValue(text));
}

Gradebook::Total Gradebook::total(std::size_t student) const {
    Total total;
    for (const std::size_t exercise : counted_) {
        total.firstTry += work(student, exercise).firstTry;
        total.result += work(student, exercise).result;
        const std::optional<double> counting = points(student, exercise);
        total.points += counting.value_or(0);
        if (counting || !work(student, exercise).isOfUnknownVersion) {
            total.most += marks_->exercises[exercise].points;
        }
    }
    if (total.most > 0 && total.most == mostPoints()) {
        total.percent = std::min(static_cast<int>(std::lround(total.points * 100 / total.most)), 100);
        total.grade = grading_.scale.gradeFor(*total.percent);
    }
    return total;
}

std::optional<double> Gradebook::mean(const std::function<std::optional<double>(std::size_t)>& valueOf) const {
    double sum = 0;
    int count = 0;
    for (std::size_t student = 0; student < size(); ++student) {
        if (const std::optional<double> value = valueOf(student)) {
            sum += *value;
            ++count;
        }
    }
    return count == 0 ? std::nullopt : std::optional(sum / count);
}

std::vector<StudentFlag> Gradebook::flags(std::size_t student) const {
    std::vector<StudentFlag> flags = review_.flags[student];
    if (const QJsonValue noted = notes_[student].value(notedWorkKey);
        noted.isString() && noted.toString().toLatin1() != marks_->students[student].fingerprint) {
        flags.push_back({StudentFlag::Kind::ChangedSinceNotes});
    }
    const auto flagIf = [&](StudentFlag::Kind kind, const std::function<bool(const WorkMarks&)>& applies) {
        const auto count =
            std::ranges::count_if(counted_, [&](std::size_t each) { return applies(work(student, each)); });
        if (count > 0) {
            flags.push_back({.kind = kind, .count = static_cast<int>(count)});
        }
    };
    flagIf(StudentFlag::Kind::OpenedSolutions, [](const WorkMarks& each) { return each.hasOpenedSolution; });
    flagIf(StudentFlag::Kind::UnknownVersion, [](const WorkMarks& each) { return each.isOfUnknownVersion; });
    return flags;
}

std::vector<Gradebook::Slip> Gradebook::slips() const {
    std::vector<Slip> slips;
    for (const std::size_t exercise : counted_) {
        // A key may mean something else in another version of the exercise.
        std::map<std::pair<QString, QString>, std::vector<std::size_t>> makers;
        for (std::size_t student = 0; student < size(); ++student) {
            const WorkMarks& marked = work(student, exercise);
            for (const QString& key : marked.slips) {
                makers[{key, marked.answered(marks_->exercises[exercise]).step->version}].push_back(student);
            }
        }
        for (auto& [key, students] : makers) {
            slips.push_back({exercise, key.first, std::move(students)});
        }
    }
    std::ranges::stable_sort(slips, std::greater(), [](const Slip& slip) {
        return std::pair(slip.key != u"slip.other", slip.students.size());
    });
    return slips;
}

} // namespace ql
