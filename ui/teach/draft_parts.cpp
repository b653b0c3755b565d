#include "ui/teach/draft_parts.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QWheelEvent>

namespace ql {

namespace {

/// The wheel scrolls the form, and must not change whatever passes under the pointer.
class SteadyComboBox final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

QHBoxLayout* captionRow(const QString& caption, QWidget* beside) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, spacing::small, 0, 0);
    row->addWidget(parts::paragraph("strong", [caption] { return caption; }), 1);
    if (beside != nullptr) {
        row->addWidget(beside);
    }
    return row;
}

QComboBox* draftChooser(const char* name, const QString& label) {
    auto* chooser = new SteadyComboBox;
    chooser->setObjectName(name);
    chooser->setAccessibleName(label);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return chooser;
}

Metric unfitFigure(ExerciseDraft::Kind kind) {
    return kind == ExerciseDraft::Kind::Challenge ? Metric::Done : Metric::MeanWait;
}

} // namespace ql
