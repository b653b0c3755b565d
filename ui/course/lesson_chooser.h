#pragma once

#include "ui/course/course.h"
#include "ui/text/step_texts.h"

#include <QComboBox>

namespace ql {

/// The lessons as they are now, the teacher's own included once `OwnLessons::openAll` is done.
class LessonChooser : public QComboBox {
public:
    LessonChooser(const Course& course, const QString& chosen,
                  const std::function<bool(const Lesson&)>& isOffered = {}) {
        setObjectName("lesson");
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(30);
        for (const Lesson& each : course.lessons()) {
            if (!isOffered || isOffered(each)) {
                lessons_ << each;
                addItem(lessonName(each), each.id);
            }
        }
        setCurrentIndex(std::max(0, findData(chosen)));
    }

    [[nodiscard]] const Lesson& lesson() const { return lessons_[currentIndex()]; }

private:
    QList<Lesson> lessons_;
};

} // namespace ql
