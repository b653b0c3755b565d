#include "core/teaching/class_review.h"

#include "core/teaching/school_class.h"

#include <QFileInfo>
#include <QSet>

#include <map>
#include <set>

namespace ql {

namespace {

using FlagKind = StudentFlag::Kind;

/// The first in the group who is not this student under the same name. Null if there is none.
const ClassMarks::Student* otherThan(std::size_t student, const std::vector<std::size_t>& group,
                                     const ClassMarks& marks) {
    const auto other = std::ranges::find_if(group, [&](std::size_t each) {
        return marks.students[each].name != marks.students[student].name ||
               marks.students[each].moodleId != marks.students[student].moodleId;
    });
    return other == group.end() ? nullptr : &marks.students[*other];
}

void flagOnce(std::vector<StudentFlag>& flags, const StudentFlag& flag) {
    const bool isCopy = std::ranges::count(flags, FlagKind::SameWork, &StudentFlag::kind) > 0;
    if (std::ranges::count(flags, flag.kind, &StudentFlag::kind) == 0 &&
        (!isCopy || flag.kind != FlagKind::SameVariant)) {
        flags.push_back(flag);
    }
}

void flagSameWork(const ClassMarks& marks, ClassReview& review) {
    std::map<QByteArray, std::vector<std::size_t>> authors;
    for (std::size_t student = 0; student < marks.students.size(); ++student) {
        authors[marks.students[student].fingerprint].push_back(student);
    }
    authors.erase(QByteArray()); // They have answered nothing.
    for (const auto& [fingerprint, group] : authors) {
        for (const std::size_t student : group) {
            if (const ClassMarks::Student* other = otherThan(student, group, marks)) {
                review.flags[student].push_back({FlagKind::SameWork, other->name});
            }
        }
    }
}

std::map<Variant, std::vector<std::size_t>> usersOfVariants(const ClassMarks& marks, std::size_t exercise) {
    std::map<Variant, std::vector<std::size_t>> users;
    for (std::size_t student = 0; student < marks.students.size(); ++student) {
        std::set<Variant> used;
        for (const AnswerSet& work : marks.students[student].work[exercise].record.allWork()) {
            if (work.first != 0 && used.insert(work.first).second) {
                users[work.first].push_back(student);
            }
        }
    }
    return users;
}

bool goesBy(const ClassMarks::Student& student, const QString& name) {
    return nameKey(student.name) == nameKey(name);
}

void flagVariants(const ClassMarks& marks, std::size_t exercise, const QMultiHash<Variant, QString>& owners,
                  ClassReview& review) {
    for (const auto& [variant, group] : usersOfVariants(marks, exercise)) {
        const QStringList names = owners.values(variant);
        const bool isTheClasses = group.size() > 3 && group.size() * 2 > marks.students.size();
        for (const std::size_t student : isTheClasses ? std::vector<std::size_t>{} : group) {
            if (names.isEmpty()) {
                if (const ClassMarks::Student* other = otherThan(student, group, marks)) {
                    flagOnce(review.flags[student], {FlagKind::SameVariant, other->name, variant});
                }
            } else if (std::ranges::none_of(
                           names, [&](const QString& name) { return goesBy(marks.students[student], name); })) {
                flagOnce(review.flags[student], {FlagKind::OthersVariant, names.front(), variant});
            }
        }
    }
}

/// "Anna" in the file is no other name than Moodle's "Anna Beispiel".
bool hasOtherNameInFile(const ClassMarks::Student& student) {
    const auto wordsOf = [](const QString& name) {
        QSet<QString> words;
        for (const QString& word : name.split(u' ')) {
            words << nameKey(word);
        }
        return words;
    };
    return student.name != student.nameInFile && !goesBy(student, student.nameInFile) &&
           !wordsOf(student.name).contains(wordsOf(student.nameInFile));
}

void compareWithList(const ClassMarks& marks, const SchoolClass& list, ClassReview& review) {
    QHash<QString, int> handIns;
    for (const QString& name : list.students) {
        handIns[nameKey(name)] = 0;
    }
    for (std::size_t student = 0; student < marks.students.size(); ++student) {
        if (const auto listed = handIns.find(nameKey(marks.students[student].name)); listed != handIns.end()) {
            ++*listed;
        } else {
            review.flags[student].push_back({FlagKind::NotOnList});
        }
    }
    for (const QString& name : list.students) {
        if (--handIns[nameKey(name)] < 0) {
            review.missing << name;
        }
    }
}

/// Such a file is somebody's by Moodle's word, or else by its own name.
void findUnreadable(const ClassMarks& marks, ClassReview& review) {
    QSet<QString> knownIds;
    for (const ClassMarks::Student& student : marks.students) {
        knownIds << student.moodleId;
    }
    QMultiHash<QString, qsizetype> rowsOfMissing;
    for (qsizetype row = 0; row < review.missing.size(); ++row) {
        rowsOfMissing.insert(nameKey(review.missing[row]), row);
    }
    for (const ClassMarks::Remark& remark : marks.remarks) {
        const std::optional<MoodleParticipant> sender = moodleParticipantOf(remark.file);
        if (remark.kind != ClassMarks::Remark::Kind::Unread || (sender && knownIds.contains(sender->id))) {
            continue;
        }
        const QString key = nameKey(sender ? sender->name : QFileInfo(remark.file).completeBaseName());
        if (rowsOfMissing.contains(key)) {
            review.unreadable << std::exchange(review.missing[rowsOfMissing.take(key)], QString());
        } else if (sender) {
            review.unreadable << sender->name;
        }
        if (sender) {
            knownIds << sender->id;
        }
    }
    review.missing.removeAll(QString());
}

} // namespace

ClassMarks asListed(ClassMarks marks, const SchoolClass& list) {
    QHash<QString, qsizetype> rowOfKey;
    QSet<QString> spelledTwice;
    for (qsizetype row = 0; row < list.students.size(); ++row) {
        const QString key = nameKey(list.students[row]);
        if (!rowOfKey.contains(key)) {
            rowOfKey.insert(key, row);
        } else if (list.students[rowOfKey[key]] != list.students[row]) {
            spelledTwice << key;
        }
    }
    std::multimap<qsizetype, ClassMarks::Student> byRow;
    for (ClassMarks::Student& student : marks.students) {
        const QString key = nameKey(student.name);
        // Moodle takes feedback files back only under its own spelling.
        if (rowOfKey.contains(key) && !spelledTwice.contains(key) && student.moodleId.isEmpty()) {
            student.name = list.students[rowOfKey[key]];
        }
        byRow.emplace(rowOfKey.value(key, list.students.size()), std::move(student));
    }
    marks.students.clear();
    for (auto& [row, student] : byRow) {
        marks.students.push_back(std::move(student));
    }
    return marks;
}

QString likelyClass(const ClassMarks& marks, const QList<SchoolClass>& classes) {
    std::multiset<QString> handedIn;
    for (const ClassMarks::Student& student : marks.students) {
        handedIn.insert(nameKey(student.name));
    }
    QString best;
    std::size_t most = handedIn.size() / 2;
    for (const SchoolClass& list : classes) {
        std::multiset<QString> others = handedIn;
        for (const QString& name : list.students) {
            others.erase(nameKey(name));
        }
        if (const std::size_t listed = handedIn.size() - others.size(); listed >= most) {
            best = listed > most ? list.name : QString();
            most = listed;
        }
    }
    return best;
}

ClassReview reviewClass(const ClassMarks& marks, const SchoolClass* list) {
    ClassReview review{std::vector<std::vector<StudentFlag>>(marks.students.size()), {}};
    flagSameWork(marks, review);
    for (std::size_t exercise = 0; exercise < marks.exercises.size(); ++exercise) {
        if (!marks.exercises[exercise].step->hasVariants()) {
            continue;
        }
        QMultiHash<Variant, QString> owners;
        for (const Handout& handout :
             list != nullptr ? list->codesGiven(marks.exercises[exercise].lesson->id) : QList<Handout>{}) {
            owners.insert(handout.variant, handout.name);
        }
        flagVariants(marks, exercise, owners, review);
    }
    for (std::size_t student = 0; student < marks.students.size(); ++student) {
        if (hasOtherNameInFile(marks.students[student])) {
            review.flags[student].push_back({FlagKind::OtherName, marks.students[student].nameInFile});
        }
    }
    if (list != nullptr) {
        compareWithList(marks, *list, review);
    }
    findUnreadable(marks, review);
    return review;
}

} // namespace ql
