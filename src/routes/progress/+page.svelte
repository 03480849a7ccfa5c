<script lang="ts">
  import ToolPage from '#lib/ui/ToolPage.svelte';
  import Assignments from './Assignments.svelte';
  import Checklist from './Checklist.svelte';
  import Continue from './Continue.svelte';
  import EarlierVersions from './EarlierVersions.svelte';
  import Erase from './Erase.svelte';
  import HandIn from './HandIn.svelte';
  import Room from './Room.svelte';
  import Transfer from './Transfer.svelte';
</script>

<ToolPage title="Your progress" width="54rem">
  <p>
    Your work is saved in this browser as you go. There is no account, and nothing is sent anywhere.
    From here you can <a href="#hand-in">hand it in</a> or
    <a href="#transfer">take it to another browser</a>.
  </p>
  <Continue />
  <Assignments />
  <Checklist />
  <HandIn />
  <Transfer />
  <EarlierVersions />
  <Room />
  <Erase />
</ToolPage>
