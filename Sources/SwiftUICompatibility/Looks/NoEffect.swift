// SwiftUI's modifiers that change only looks, or that serve only a pointer, VoiceOver or an on-screen keyboard.
// Each returns the view as it is.
extension View {
  /// Does nothing.
  public func accentColor(_ color: Color?) -> some View { self }
  /// Does nothing.
  public func accessibility(addTraits traits: Ignored) -> some View { self }
  /// Does nothing.
  public func accessibility(hidden: Bool) -> some View { self }
  /// Does nothing.
  public func accessibility(hint: Text) -> some View { self }
  /// Does nothing.
  public func accessibility(identifier: String) -> some View { self }
  /// Does nothing.
  public func accessibility(value: Text) -> some View { self }
  /// Does nothing.
  public func accessibilityAction(named name: String = "", _ action: @escaping () -> Void) -> some View {
    self
  }
  /// Does nothing.
  public func accessibilityAddTraits(_ traits: Ignored) -> some View { self }
  /// Does nothing.
  public func accessibilityElement(children: Ignored = nil) -> some View { self }
  /// Does nothing.
  public func accessibilityHidden(_ hidden: Bool) -> some View { self }
  /// Does nothing.
  public func accessibilityHint(_ hint: String) -> some View { self }
  /// Does nothing.
  public func accessibilityHint(_ hint: Text) -> some View { self }
  /// Does nothing.
  public func accessibilityIdentifier(_ identifier: String) -> some View { self }
  /// Does nothing.
  public func accessibilityRemoveTraits(_ traits: Ignored) -> some View { self }
  /// Does nothing.
  public func accessibilitySortPriority(_ priority: Double) -> some View { self }
  /// Does nothing.
  public func accessibilityValue(_ value: String) -> some View { self }
  /// Does nothing.
  public func accessibilityValue(_ value: Text) -> some View { self }
  /// Does nothing.
  public func animation(_ animation: Animation) -> some View { self }
  /// Does nothing.
  public func animation(_ animation: Animation, value: some Equatable) -> some View { self }
  /// Does nothing.
  public func aspectRatio(_ ratio: CGFloat? = nil, contentMode: Ignored) -> some View { self }
  /// Does nothing.
  public func autocapitalization(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }
  /// Does nothing.
  @_disfavoredOverload
  public func background(_ style: Ignored, in shape: Ignored = nil) -> some View { self }
  /// Does nothing.
  @_disfavoredOverload
  public func background(_ style: Ignored, in shape: some Shape) -> some View { self }
  /// Does nothing.
  public func border(_ color: Color, width: CGFloat = 1) -> some View { self }
  /// Does nothing.
  public func brightness(_ amount: Double) -> some View { self }
  /// Does nothing.
  public func buttonBorderShape(_ shape: Ignored) -> some View { self }
  /// Does nothing.
  public func buttonStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func buttonStyle(_ style: some ButtonStyle) -> some View { self }
  /// Does nothing.
  public func clipShape(_ shape: Ignored) -> some View { self }
  /// Does nothing.
  public func clipShape(_ shape: some Shape) -> some View { self }
  /// Does nothing.
  public func clipped() -> some View { self }
  /// Does nothing.
  public func colorInvert() -> some View { self }
  /// Does nothing.
  public func compositingGroup() -> some View { self }
  /// Does nothing.
  public func containerBackground(_ color: Color, for container: Ignored) -> some View { self }
  /// Does nothing.
  @_disfavoredOverload
  public func containerBackground(_ style: Ignored, for container: Ignored) -> some View { self }
  /// Does nothing.
  public func containerBackground(for container: Ignored, @ViewBuilder content: () -> some View) -> some View
  { self }
  /// Does nothing.
  public func containerRelativeFrame(
    _ axes: ScrollView.Axes, alignment: Alignment = .center, _ length: ((CGFloat, Axis) -> CGFloat)? = nil
  ) -> some View { self }
  /// Does nothing.
  public func containerRelativeFrame(
    _ axes: ScrollView.Axes, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
  ) -> some View { self }
  /// Does nothing.
  public func contentMargins(_ length: CGFloat, for placement: Ignored = nil) -> some View { self }
  /// Does nothing.
  public func contentMargins(_ edges: Edge.Set = .all, _ length: CGFloat, for placement: Ignored = nil)
    -> some View
  { self }
  /// Does nothing.
  public func contentShape(_ shape: Ignored) -> some View { self }
  /// Does nothing.
  public func contentShape(_ shape: some Shape) -> some View { self }
  /// Does nothing.
  public func contentTransition(_ transition: Ignored) -> some View { self }
  /// Does nothing.
  public func controlSize(_ size: Ignored) -> some View { self }
  /// Does nothing.
  public func cornerRadius(_ radius: CGFloat) -> some View { self }
  /// Does nothing.
  public func datePickerStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func disableAutocorrection(_ disable: Bool?) -> some View { self }
  /// Does nothing.
  public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { self }
  /// Does nothing.
  public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View { self }
  /// Does nothing.
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { self }
  /// Does nothing.
  public func equatable() -> some View { self }
  /// Does nothing.
  public func fixedSize(horizontal: Bool = true, vertical: Bool = true) -> some View { self }
  /// Does nothing.
  public func fontDesign(_ design: Ignored) -> some View { self }
  /// Does nothing.
  public func formStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func grayscale(_ amount: Double) -> some View { self }
  /// Does nothing.
  public func gridCellColumns(_ count: Int) -> some View { self }
  /// Does nothing.
  public func gridColumnAlignment(_ alignment: HorizontalAlignment) -> some View { self }
  /// Does nothing.
  public func headerProminence(_ prominence: Ignored) -> some View { self }
  /// Does nothing.
  public func ignoresSafeArea(_ regions: Ignored = nil, edges: Edge.Set = .all) -> some View { self }
  /// Does nothing.
  public func imageScale(_ scale: Ignored) -> some View { self }
  /// Does nothing.
  public func indexViewStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func kerning(_ kerning: CGFloat) -> some View { self }
  /// Does nothing.
  public func keyboardType(_ type: Ignored) -> some View { self }
  /// Does nothing.
  public func labelStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func labelStyle(_ style: some LabelStyle) -> some View { self }
  /// Does nothing.
  public func layoutPriority(_ value: Double) -> some View { self }
  /// Does nothing.
  public func lineSpacing(_ spacing: CGFloat) -> some View { self }
  /// Does nothing.
  public func listRowInsets(_ insets: EdgeInsets?) -> some View { self }
  /// Does nothing.
  public func listRowSeparator(_ visibility: Visibility, edges: Ignored = nil) -> some View { self }
  /// Does nothing.
  public func listRowSeparatorTint(_ color: Color?) -> some View { self }
  /// Does nothing.
  public func listRowSpacing(_ spacing: CGFloat?) -> some View { self }
  /// Does nothing.
  public func listSectionSeparator(_ visibility: Visibility, edges: Ignored = nil) -> some View { self }
  /// Does nothing.
  public func listSectionSpacing(_ spacing: CGFloat) -> some View { self }
  /// Does nothing.
  public func listSectionSpacing(_ spacing: Ignored) -> some View { self }
  /// Does nothing.
  public func listStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func mask(_ mask: some View) -> some View { self }
  /// Does nothing.
  public func menuStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func minimumScaleFactor(_ factor: CGFloat) -> some View { self }
  /// Does nothing.
  public func monospaced(_ isActive: Bool = true) -> some View { self }
  /// Does nothing.
  public func monospacedDigit() -> some View { self }
  /// Does nothing.
  public func multilineTextAlignment(_ alignment: HorizontalAlignment) -> some View { self }
  /// Does nothing.
  public func navigationBarTitleDisplayMode(_ mode: Ignored) -> some View { self }
  /// Does nothing.
  public func navigationSplitViewStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func navigationViewStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func onHover(perform action: @escaping (Bool) -> Void) -> some View { self }
  /// Does nothing.
  public func pickerStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View { self }
  /// Does nothing.
  public func preferredColorScheme(_ scheme: ColorScheme?) -> some View { self }
  /// Does nothing.
  public func presentationBackground(_ color: Color) -> some View { self }
  /// Does nothing.
  @_disfavoredOverload
  public func presentationBackground(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func presentationCompactAdaptation(_ adaptation: Ignored) -> some View { self }
  /// Does nothing.
  public func presentationCornerRadius(_ radius: CGFloat?) -> some View { self }
  /// Does nothing.
  public func presentationDetents(_ detents: Ignored) -> some View { self }
  /// Does nothing.
  public func presentationDetents(_ detents: Set<Ignored>, selection: Binding<Ignored>) -> some View { self }
  /// Does nothing.
  @_disfavoredOverload
  public func presentationDetents(_ detents: Set<Ignored>) -> some View { self }
  /// Does nothing.
  public func presentationDragIndicator(_ visibility: Visibility) -> some View { self }
  /// Does nothing.
  public func previewDevice(_ name: String?) -> some View { self }
  /// Does nothing.
  public func previewDisplayName(_ name: String?) -> some View { self }
  /// Does nothing.
  public func previewInterfaceOrientation(_ orientation: Ignored) -> some View { self }
  /// Does nothing.
  public func previewLayout(_ layout: Ignored) -> some View { self }
  /// Does nothing.
  public func progressViewStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func progressViewStyle(_ style: some ProgressViewStyle) -> some View { self }
  /// Does nothing.
  public func rotationEffect(_ angle: Ignored) -> some View { self }
  /// Does nothing.
  public func saturation(_ amount: Double) -> some View { self }
  /// Does nothing.
  public func scaledToFill() -> some View { self }
  /// Does nothing.
  public func scaledToFit() -> some View { self }
  /// Does nothing.
  public func scenePadding(_ edges: Edge.Set = .all) -> some View { self }
  /// Does nothing.
  public func scrollContentBackground(_ visibility: Visibility) -> some View { self }
  /// Does nothing.
  public func scrollDismissesKeyboard(_ mode: Ignored) -> some View { self }
  /// Does nothing.
  public func scrollIndicators(_ visibility: Ignored) -> some View { self }
  /// Does nothing.
  public func scrollTargetBehavior(_ behavior: Ignored) -> some View { self }
  /// Does nothing.
  public func scrollTargetLayout() -> some View { self }
  /// Does nothing.
  public func sensoryFeedback(_ feedback: Ignored, trigger: some Equatable) -> some View { self }
  /// Does nothing.
  public func shadow(color: Color = .primary, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> some View {
    self
  }
  /// Does nothing.
  public func statusBarHidden(_ hidden: Bool = true) -> some View { self }
  /// Does nothing.
  public func submitLabel(_ label: Ignored) -> some View { self }
  /// Does nothing.
  public func symbolEffect(_ effect: Ignored, value: some Equatable) -> some View { self }
  /// Does nothing.
  public func symbolRenderingMode(_ mode: Ignored) -> some View { self }
  /// Does nothing.
  public func symbolVariant(_ variant: Ignored) -> some View { self }
  /// Does nothing.
  public func tabViewStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func tableStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func textCase(_ textCase: Ignored) -> some View { self }
  /// Does nothing.
  public func textFieldStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func textInputAutocapitalization(_ style: Ignored) -> some View { self }
  /// Does nothing.
  public func textSelection(_ selectability: Ignored) -> some View { self }
  /// Does nothing.
  public func tint(_ color: Color?) -> some View { self }
  /// Does nothing.
  public func toggleStyle(_ style: Ignored) -> some View { self }
  /// Does nothing.
  @_disfavoredOverload
  public func toolbarBackground(_ style: Ignored, for bars: Ignored...) -> some View { self }
  /// Does nothing.
  public func toolbarBackground(_ color: Color, for bars: Ignored...) -> some View { self }
  /// Does nothing.
  public func toolbarColorScheme(_ scheme: ColorScheme?, for bars: Ignored...) -> some View { self }
  /// Does nothing.
  public func toolbarRole(_ role: Ignored) -> some View { self }
  /// Does nothing.
  public func toolbarTitleDisplayMode(_ mode: Ignored) -> some View { self }
  /// Does nothing.
  public func tracking(_ tracking: CGFloat) -> some View { self }
  /// Does nothing.
  public func transition(_ transition: AnyTransition) -> some View { self }
  /// Does nothing.
  public func truncationMode(_ mode: Ignored) -> some View { self }
}
