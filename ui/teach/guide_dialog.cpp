#include "ui/course/lesson_chooser.h"
#include "ui/teach/teacher_dialogs.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QScrollArea>

namespace ql {

void showGuide(Course& course, const QString& chosen, QWidget* parent) {
    QDialog* dialog = parts::dialog(parent, "guideDialog", Text::tr("Teaching guide"));
    auto* lessons = new LessonChooser(course, chosen, [](const Lesson& lesson) { return !lesson.guides.isEmpty(); });
    lessons->setAccessibleName(Text::tr("Lesson"));
    QLabel* text = parts::paragraph();
    text->setObjectName("guide");
    text->setAlignment(Qt::AlignTop);
    const auto refresh = [lessons, text] {
        const Lesson& lesson = lessons->lesson();
        setMarkdown(*text, lessonText(lesson, "goal") + "\n\n" +
                               lesson.guides.value(currentLanguage().code, lesson.guides.first()));
    };
    refresh();
    QObject::connect(lessons, &QComboBox::currentIndexChanged, text, refresh);
    QScrollArea* scroller = parts::scroller([] { return Text::tr("Teaching guide"); });
    scroller->setWidget(text);
    auto* column = parts::layOut<QVBoxLayout>(dialog, spacing::large, spacing::medium);
    column->addWidget(lessons);
    column->addWidget(scroller, 1);
    resizeZoomed(dialog, {680, 640});
    dialog->show(); // The teacher can read it and go through the lesson at the same time.
}

} // namespace ql
