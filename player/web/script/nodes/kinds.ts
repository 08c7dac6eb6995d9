// Chooses the view for each kind of node.
import type { ScreenNode } from "../screen";
import { BoardView } from "./board";
import { BoxView, GridView, OverlayView, ScrollView } from "./containers";
import { ButtonView, SliderView, StepperView, TextView } from "./controls";
import { HandView } from "./hand";
import { ListView } from "./list";
import { MenuView, PopupView } from "./menus";
import type { NodeContext, NodeView } from "./node-view";
import { CardView, CoverView, DrawnPictureView, IconView, MeterView, PreviewView } from "./pictures";

export function createView(context: NodeContext, node: ScreenNode): NodeView {
    switch (node.kind) {
        case "box":
            return new BoxView(context, node);
        case "overlay":
            return new OverlayView(context, node);
        case "scroll":
            return new ScrollView(context, node);
        case "grid":
            return node.isHand ? new HandView(context, node) : new GridView(context, node);
        case "text":
            return new TextView(context, node);
        case "button":
            return new ButtonView(context, node);
        case "menu":
            return new MenuView(context, node);
        case "popup":
            return new PopupView(context, node);
        case "number":
            return node.isSlider ? new SliderView(context, node) : new StepperView(context, node);
        case "meter":
            return new MeterView(context, node);
        case "card":
            return new CardView(context, node);
        case "list":
            return new ListView(context, node);
        case "board":
            return new BoardView(context, node);
        case "picture":
            if (node.source === "icon") return new IconView(context, node);
            if (node.source === "setup") return new PreviewView(context, node);
            if (node.source === "cover" || node.source === "backdrop") return new CoverView(context, node);
            return new DrawnPictureView(context, node);
    }
}
