#pragma once

#include "core/teaching/class_marks.h"

namespace ql {

struct SchoolClass;

/// Something about a hand-in that the teacher should see. None of them changes a mark.
struct StudentFlag {
    enum class Kind : std::uint8_t {
        SameWork,      ///< as `other`, but for the name
        SameVariant,   ///< as `other`, and nobody was given it
        OthersVariant, ///< it was handed out to `other`
        OtherName,     ///< the file says `other`, unlike Moodle
        NotOnList,
        ChangedSinceNotes,
        OpenedSolutions, ///< `count` of them
        UnknownVersion,  ///< of `count` exercises
    };
    Kind kind = Kind::SameWork;
    QString other = {};
    Variant variant = 0;
    int count = 0;
};

/// What comes of comparing the hand-ins with each other and with the class list.
struct ClassReview {
    /// For each student.
    std::vector<std::vector<StudentFlag>> flags;
    /// Those on the list who handed nothing in.
    QStringList missing;
    /// Those who handed in only what cannot be read.
    QStringList unreadable = {};
};

/// In the list's order, with those who are not on it last. A name that a student typed takes the list's spelling,
/// unless it could be one of two there.
ClassMarks asListed(ClassMarks marks, const SchoolClass& list);

/// The name of the class that has most of those who handed in, if that is over half of them and no other has as many.
QString likelyClass(const ClassMarks& marks, const QList<SchoolClass>& classes);

/// `list` may be null.
ClassReview reviewClass(const ClassMarks& marks, const SchoolClass* list);

} // namespace ql
